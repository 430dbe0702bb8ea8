/** The milliseconds that a shared fight's waits count in. A stand-in host shortens it before the plugin loads. */
export const pulse = (globalThis as { frayPulse?: number }).frayPulse ?? 1000;
