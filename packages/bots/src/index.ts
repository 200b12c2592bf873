export { judge, JUDGE_VERSION, type JudgedMove, type Judgement } from './judge.ts'
export { chooseMove, LEVELS, type Level } from './levels.ts'
export { suggestRanking } from './ranking.ts'
