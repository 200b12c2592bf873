import { vi } from 'vitest'

// Runs before each file. The app's modules hold state, such as its language.
vi.resetModules()
