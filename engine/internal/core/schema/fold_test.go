package schema

import (
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"
)

func TestANameIsAlikeHoweverItsAccentsAreEncoded(t *testing.T) {
	for _, name := range []string{"Zoë", "ÉLODIE", "Nguyễn Thị Hương", "Dvořák", "Ștefan", "Ὀδυσσεύς", "Алёша Чайка", "أحمد", "ガブリエル", "홍길동", "하나"} {
		require.NotEqual(t, name, norm.NFD.String(name))
		require.True(t, Alike(name, norm.NFD.String(name)), name)
	}
	require.True(t, Alike("Ｗｏｌｆ　１", "wolf1"))
}

func TestAnAccentStillTellsNamesApart(t *testing.T) {
	require.False(t, Alike("Team Å", "Team A"))
	require.False(t, Alike("カイ", "ガイ"))
}
