/** Revisions that open with `initialize`, oldest first. */
export const HANDSHAKE_REVISIONS = ['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'] as const;
/** The newest revision that opens with `initialize`. */
export const LATEST_HANDSHAKE_REVISION = '2025-11-25';
/** The revision with no handshake: each request carries its client's identity and capabilities. */
export const STATELESS_REVISION = '2026-07-28';
/** Every supported protocol revision, oldest first. */
export const REVISIONS = [...HANDSHAKE_REVISIONS, STATELESS_REVISION] as const;

/** A supported protocol revision. */
export type Revision = (typeof REVISIONS)[number];
/** A revision that opens with `initialize`. */
export type HandshakeRevision = (typeof HANDSHAKE_REVISIONS)[number];

/** Whether `value` is one of `HANDSHAKE_REVISIONS`. */
export function isHandshakeRevision(value: unknown): value is HandshakeRevision {
  return HANDSHAKE_REVISIONS.includes(value as HandshakeRevision);
}

const INTRODUCED_IN = {
  audio: '2025-03-26',
  toolAnnotations: '2025-03-26',
  progressMessage: '2025-03-26',
  completionsCapability: '2025-03-26',
  resourceLinks: '2025-06-18',
  titles: '2025-06-18',
  structuredContent: '2025-06-18',
  elicitation: '2025-06-18',
  urlElicitation: '2025-11-25',
  icons: '2025-11-25',
  samplingTools: '2025-11-25',
  argumentErrorsAsResults: '2025-11-25',
  anyStructuredContent: '2026-07-28',
} as const satisfies Record<string, Revision>;

/** A protocol feature that only some revisions have. See `supports`. */
export type Feature = keyof typeof INTRODUCED_IN;

/** Whether a revision has a feature. Revisions are dates, so they compare as text. */
export function supports(revision: Revision, feature: Feature): boolean {
  return revision >= INTRODUCED_IN[feature];
}

/** The `_meta` keys of the stateless revision. */
export const META = {
  protocolVersion: 'io.modelcontextprotocol/protocolVersion',
  clientCapabilities: 'io.modelcontextprotocol/clientCapabilities',
  clientInfo: 'io.modelcontextprotocol/clientInfo',
  serverInfo: 'io.modelcontextprotocol/serverInfo',
  logLevel: 'io.modelcontextprotocol/logLevel',
  subscriptionId: 'io.modelcontextprotocol/subscriptionId',
} as const;
