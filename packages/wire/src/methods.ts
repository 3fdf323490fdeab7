const NAME_PARAMETERS = new Map([
  ['tools/call', 'name'],
  ['prompts/get', 'name'],
  ['resources/read', 'uri'],
  ['tasks/get', 'taskId'],
  ['tasks/update', 'taskId'],
  ['tasks/cancel', 'taskId'],
]);

/** The parameter that names the target of `method`, if it has one. On 2026-07-28 the `Mcp-Name` header repeats it. */
export function getNameParameter(method: string): string | undefined {
  return NAME_PARAMETERS.get(method);
}
