//go:build js && wasm

package main

import (
	"strings"
	"syscall/js"
	"testing"

	"github.com/stretchr/testify/require"
)

const mailboxSize = 128

// caller plays the shim's part, from the JavaScript side.
type caller struct{ host, mailbox js.Value }

func newCaller(serve func(string) string) caller {
	c := caller{js.Global().Get("Object").New(), js.Global().Get("Uint8Array").New(mailboxSize)}
	c.host.Set("mailbox", c.mailbox)
	connect(c.host, serve)
	return c
}

func (c caller) call(args ...any) string {
	result := c.host.Call("call", args...)
	if result.Type() == js.TypeString {
		return result.String()
	}
	reply := make([]byte, result.Int())
	js.CopyBytesToGo(reply, c.mailbox)
	return string(reply)
}

func (c caller) post(request string) string {
	return c.call(js.CopyBytesToJS(c.mailbox, []byte(request)))
}

func TestMessagesOfAnySizeCrossUnchanged(t *testing.T) {
	c := newCaller(func(request string) string { return request + request })
	for _, size := range []int{0, 1, mailboxSize / 2, mailboxSize/2 + 1, mailboxSize} {
		request := strings.Repeat("é", size/2) + strings.Repeat("x", size%2)
		require.Equal(t, request+request, c.post(request))
		require.Equal(t, request+request, c.call(request))
	}
}

func TestAKeptRequestIsNotOverwrittenByTheNext(t *testing.T) {
	var kept []string
	c := newCaller(func(request string) string {
		kept = append(kept, request)
		return "reply"
	})
	c.post("first")
	c.post("second")
	require.Equal(t, []string{"first", "second"}, kept)
}

func TestAPanicIsAnInternalErrorAndTheRelayLivesOn(t *testing.T) {
	c := newCaller(func(request string) string { return request[3:] })
	require.Equal(t, failed, c.post("x"))
	require.Equal(t, "d", c.post("abcd"))
}

func TestMalformedCallsAreRefused(t *testing.T) {
	c := newCaller(func(string) string { return "served" })
	for _, args := range [][]any{{}, {1, 2}, {-1}, {mailboxSize + 1}, {nil}, {true}} {
		require.Equal(t, failed, c.call(args...), "%v", args)
	}
}
