export function resolve(specifier, context, next) {
  if (specifier.startsWith('@modelcontextprotocol/')) throw new Error('SDK blocked');
  return next(specifier, context);
}
