import { expect, test } from 'vitest';
import { renderMarkdown } from './markdown.ts';

const TABLE = '| Name | Size |\n|-|-|\n| 日本語 | 12 |';

test.for([
  ['# Title\r\n\r\nSome **bold** `code`', '# Title\n\nSome bold `code`'],
  ['- one two three four five\n  - inner\n- [x] done', '• one two three four\n  five\n  • inner\n• [x] done'],
  ['7. a\n\n9. b', '7. a\n9. b'],
  ['```js\nconst long = "a line that stays whole";\n```', '  const long = "a line that stays whole";'],
  ['> [a](http://b.c)', '│ a (http://b.c)'],
  ['__init__.py 2*3*4\n~1 to ~2 <b> a&b', '__init__.py 2*3*4\n~1 to ~2 <b> a&b'],
  [TABLE, 'Name    Size\n──────  ────\n日本語  12'],
  [`${TABLE}\n| a name too long | 3 |`, 'Name: 日本語\nSize: 12\n\nName: a name too\nlong\nSize: 3'],
])('%j', ([source, expected]) => {
  expect(renderMarkdown(source, 20).join('\n')).toBe(expected);
});

test.for(['X', '`X`', '```\nX', '[X](X)', '# X', '<p>X</p>', '| X |\n|-|\n| X |', '![X](X)'])(
  'control characters are escaped in %j',
  (template) => {
    const rendered = renderMarkdown(template.replaceAll('X', '\x1b[2J&#27;\x9b\x07'), 200).join('');
    expect(rendered).toContain('2J');
    expect(rendered).not.toMatch(/\p{Cc}/u);
  },
);
