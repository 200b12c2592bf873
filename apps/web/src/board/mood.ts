export type Mood = 'calm' | 'gloat' | 'frown' | 'rage'
