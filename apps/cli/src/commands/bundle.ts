/** The entry point of `commands.cjs`. Each import is lazy, so a command initializes only the modules that it uses. */
export const COMMAND_LOADERS = {
  chat: () => import('./chat.ts'),
  ask: () => import('./ask.ts'),
  conversations: () => import('./conversations.ts'),
  tools: () => import('./tools.ts'),
  call: () => import('./call.ts'),
  resources: () => import('./resources.ts'),
  read: () => import('./read.ts'),
  prompts: () => import('./prompts.ts'),
  prompt: () => import('./prompt.ts'),
  ping: () => import('./ping.ts'),
  servers: () => import('./servers.ts'),
  trust: () => import('./trust.ts'),
  login: () => import('./login.ts'),
  logout: () => import('./logout.ts'),
  'serve-stock': () => import('./serve-stock.ts'),
  version: () => import('./version.ts'),
};
