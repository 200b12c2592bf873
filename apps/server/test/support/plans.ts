/** The rows that a plan's scans have looked at, kept or not. */
export function rowsRead({ Plans: parts = [], ...node }: any): number {
  const own = node['Relation Name']
    ? (node['Actual Rows'] + (node['Rows Removed by Filter'] ?? 0)) * node['Actual Loops']
    : 0
  return parts.reduce((sum: number, part: any) => sum + rowsRead(part), own)
}
