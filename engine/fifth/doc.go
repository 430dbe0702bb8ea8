// Package fifth has fifth edition's ready-made creatures, as data for a setup. It is apart from the engine, so that a
// program carries them only if it imports it. The package fray-engine/fifth is built from the same files.
package fifth
