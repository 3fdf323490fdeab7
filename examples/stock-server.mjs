// Serves the stock tools on a directory (default: the working directory), plus one custom tool.
import { serve, tool } from '@mcpkit/server';
import { createStockServer } from '@mcpkit/stock-server';

const countWords = tool(
  'count_words',
  'Count the words in a text',
  { text: 'string' },
  ({ text }) => text.match(/\S+/g)?.length ?? 0,
);

await serve(createStockServer({ root: process.argv[2], tools: [countWords] }));
