//go:build js && wasm

package main

import "syscall/js"

// failed is the reply when the relay itself goes wrong.
const failed = `!{"code":"internal","message":"The call could not be passed to the engine. This is a bug in Fray."}`

// A relay carries requests and replies across the boundary. One that fits travels in the mailbox,
// a Uint8Array that both sides keep, and only its length is passed. That spares the JavaScript
// string, the encoder's array and a finalizer for each, which cost more than most rules do.
type relay struct {
	serve   func(request string) string
	mailbox js.Value
	scratch []byte
}

// connect takes host.mailbox and sets host.call.
func connect(host js.Value, serve func(string) string) {
	mailbox := host.Get("mailbox")
	r := &relay{serve: serve, mailbox: mailbox, scratch: make([]byte, mailbox.Length())}
	host.Set("call", js.FuncOf(r.call))
}

func (r *relay) call(_ js.Value, args []js.Value) (result any) {
	// A panic that reached the runtime would end every fight in this instance. A malformed call is one too.
	defer func() {
		if recover() != nil {
			result = failed
		}
	}()
	if len(args) != 1 {
		return failed
	}
	return r.send(r.serve(r.receive(args[0])))
}

// receive takes a string, or its length in the mailbox.
func (r *relay) receive(request js.Value) string {
	if request.Type() == js.TypeString {
		return request.String()
	}
	text := r.scratch[:request.Int()]
	js.CopyBytesToGo(text, r.mailbox)
	return string(text)
}

func (r *relay) send(reply string) any {
	if len(reply) > len(r.scratch) {
		return reply
	}
	return js.CopyBytesToJS(r.mailbox, r.scratch[:copy(r.scratch, reply)])
}
