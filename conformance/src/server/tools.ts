import { setTimeout as sleep } from 'node:timers/promises';
import { tool } from '@mcpkit/server';

/** A PNG of one pixel. */
export const IMAGE = {
  type: 'image',
  mimeType: 'image/png',
  data: 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
} as const;

/** A WAV of one silent sample. */
const AUDIO = {
  type: 'audio',
  mimeType: 'audio/wav',
  data: 'UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA==',
} as const;

export const createEmbeddedResource = (uri: string, text: string, mimeType = 'text/plain') =>
  ({ type: 'resource', resource: { uri, mimeType, text } }) as const;

export const tools = [
  tool('test_simple_text', 'Returns text', {}, () => 'This is a simple text response for testing.'),
  tool('test_image_content', 'Returns an image', {}, () => ({ content: [IMAGE] })),
  tool('test_audio_content', 'Returns audio', {}, () => ({ content: [AUDIO] })),
  tool('test_embedded_resource', 'Returns a resource', {}, () => ({
    content: [createEmbeddedResource('test://embedded-resource', 'This is an embedded resource content.')],
  })),
  tool('test_multiple_content_types', 'Returns three kinds of content', {}, () => ({
    content: [
      { type: 'text', text: 'Multiple content types test:' },
      IMAGE,
      createEmbeddedResource(
        'test://mixed-content-resource',
        '{"test":"data","value":123}',
        'application/json',
      ),
    ],
  })),
  tool('test_error_handling', 'Fails', {}, () => {
    throw new Error('This tool intentionally returns an error for testing');
  }),
  tool('test_tool_with_logging', 'Logs three times', {}, async (_, { log }) => {
    for (const step of ['execution started', 'processing data', 'execution completed']) {
      log(`Tool ${step}`);
      await sleep(50);
    }
    return 'Logged';
  }),
  tool('test_tool_with_progress', 'Reports progress', {}, async (_, { progress }) => {
    for (const percent of [0, 50, 100]) {
      progress(percent, 100);
      await sleep(50);
    }
    return 'Done';
  }),
  tool('test_logging_tool', 'Logs once', {}, (_, { log }) => {
    log('Once');
    return 'Logged';
  }),
  tool('test_streaming_elicitation', 'Returns text without elicitation', {}, () => 'No input requested'),
  tool(
    'test_custom_header',
    'Takes an argument that a header mirrors',
    { region: { type: 'string', 'x-mcp-header': 'Region' } },
    ({ region }) => region,
  ),
];
