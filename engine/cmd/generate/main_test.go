//go:build !js

package main

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestGeneratedFilesAreCurrent(t *testing.T) {
	t.Chdir("../../..")
	for path, text := range files() {
		committed, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.True(t, string(committed) == text, "%s is stale: run make generate, or go run ./engine/cmd/generate", path)
	}
}
