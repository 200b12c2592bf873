import { vi } from 'vitest'

// Runs before each file of unit tests. The app's modules hold state, such as its language.
vi.resetModules()
