import { defineCommand, SERVER_OPTIONS } from '../arguments/options.ts';
import { listConversations } from '../chat/conversation-store.ts';
import { formatExcerpt } from '../render/conversation.ts';
import { printList } from '../render/list.ts';
import { printNotice, writeJson } from '../terminal/output.ts';

export default defineCommand({
  options: { json: SERVER_OPTIONS.json },
  details: 'The newest is first. "mcpkit chat --resume ID" continues one.',
  examples: ['conversations'],
  async run({ options }) {
    const summaries = Array.from(
      listConversations(),
      ({ id, updatedAt, directory, provider, model, messages }) => ({
        id,
        updatedAt,
        directory,
        provider,
        model,
        title: formatExcerpt(messages[0]),
      }),
    );
    if (options.json) return writeJson(summaries);
    if (summaries.length === 0) return printNotice('There are no saved conversations.');
    const items = summaries.map(({ id, title, updatedAt, model, directory }) => ({
      name: id,
      detail: ` ${title}`,
      description: `${new Date(updatedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })} · ${model} · ${directory}`,
    }));
    await printList('conversations', items);
  },
});
