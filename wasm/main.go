//go:build js && wasm

// Command wasm is the engine as a WebAssembly module. It relays the shim's requests to an engine.Bridge.
package main

import (
	"syscall/js"

	"github.com/fray-engine/fray/engine"
)

func main() {
	// The shim gives each instance a private object in place of the global one.
	connect(js.Global(), new(engine.Bridge).Call)
	select {}
}
