/** Every route of an OpenAPI document. `path` is below `/api`, and `name` reads "GET /games/{id}". */
export function operationsOf(document: any): any[] {
  return Object.entries<object>(document.paths).flatMap(([full, operations]) =>
    Object.entries(operations).map(([verb, operation]) => {
      const method = verb.toUpperCase()
      const path = full.replace(/^\/api/, '')
      return { ...operation, method, path, name: `${method} ${path}` }
    }),
  )
}
