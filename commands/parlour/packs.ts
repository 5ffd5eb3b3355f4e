import { parse } from 'node:path';
import { say } from '../../src/chat/interaction.ts';
import type { PackKind } from '../../src/packs/entries.ts';
import { readPackTask } from '../../src/packs/read-task.ts';
import {
  checkPackName,
  listPacks,
  MAX_PACK_NAME_LENGTH,
  MAX_PACKS,
  packName,
  removePack,
  savePack,
} from '../../src/packs/shelf.ts';
import { packText } from '../../src/packs/text.ts';
import { download } from '../../src/packs/upload.ts';
import type { Download } from '../../src/sdk/screen.ts';
import { translate } from '../../src/text/catalogue.ts';
import { clipped, dotted, lines, literal } from '../../src/text/markdown.ts';
import { workersFor } from '../../src/workers/task.ts';
import { choicesOf } from '../shared.ts';
import { text } from '../text.ts';
import type { Section, Subcommand } from './subcommand.ts';

const MAX_PROBLEMS_SHOWN = 8;
const PLAYED_WITH: Record<PackKind, string> = { words: '`/hangman category:`', riddles: '`/riddle pack:`' };

const addPack: Subcommand = async ({ store, workers }, { serverId, locale, player }, { choices, files }) => {
  const t = text.in(locale);
  const file = files[String(choices.file)];
  const kind = choices.kind === 'riddles' ? 'riddles' : 'words';
  if (!file) return t('attachPack');
  // Discord turns the spaces in a file's name into underscores.
  const fileName = parse(file.filename).name.replaceAll('_', ' ');
  const name = checkPackName(choices.name ?? fileName.slice(0, MAX_PACK_NAME_LENGTH));
  if (!name.ok) return say(name, locale);

  const bytes = await download(file);
  const pack = bytes.ok
    ? await workersFor(workers, player).run(readPackTask, { bytes: bytes.value, filename: file.filename, kind })
    : bytes;
  if (!pack.ok) return `${literal(translate(pack, locale))}\n-# ${t('unchanged')}`;

  const { entries, problems } = pack.value;
  const saved = await savePack(store, serverId, name.value, kind, entries);
  if (!saved.ok) return say(saved, locale);

  const report = problems.map((problem) => packText.in(locale)('atLine', problem));
  const added = { name: literal(name.value), entries: t(kind, { count: entries.length }), option: PLAYED_WITH[kind] };
  const summary = lines(
    t(saved.value.replaced ? 'packReplaced' : 'packAdded', added),
    problems.length > 0 && t('packProblems', { count: problems.length }),
    ...report.slice(0, MAX_PROBLEMS_SHOWN).map((problem) => literal(clipped(problem, 200))),
  );
  const fullReport: Download = {
    kind: 'download',
    filename: 'problems.txt',
    bytes: Buffer.from(`${report.join('\n')}\n`),
  };
  return { tone: 'won', parts: [summary, report.length > MAX_PROBLEMS_SHOWN ? fullReport : ''] };
};

export const packsSection: Section = {
  define(builder, { locale }) {
    const t = text.in(locale);
    builder.addSubcommandGroup((group) =>
      group
        .setName('pack')
        .setDescription(t('packsDescription'))
        .addSubcommand((sub) =>
          sub
            .setName('add')
            .setDescription(t('packAddDescription'))
            .addAttachmentOption((option) =>
              option.setName('file').setDescription(t('packFileOption')).setRequired(true),
            )
            .addStringOption((option) =>
              option
                .setName('kind')
                .setDescription(t('packKindOption'))
                .addChoices(choicesOf(['words', 'riddles']))
                .setRequired(true),
            )
            .addStringOption((option) =>
              option.setName('name').setDescription(t('packNameOption')).setMaxLength(MAX_PACK_NAME_LENGTH),
            ),
        )
        .addSubcommand((sub) => sub.setName('list').setDescription(t('packListDescription')))
        .addSubcommand((sub) =>
          sub
            .setName('remove')
            .setDescription(t('packRemoveDescription'))
            .addStringOption((option) =>
              option.setName('name').setDescription(t('packOption')).setAutocomplete(true).setRequired(true),
            ),
        ),
    );
  },

  subcommands: {
    'pack add': addPack,

    async 'pack list'({ store }, { serverId, locale }) {
      const t = text.in(locale);
      const packs = await listPacks(store, serverId);
      if (packs.length === 0) return t('noPacks');
      return lines(
        `### ${t('packsTitle', { count: packs.length, most: MAX_PACKS })}`,
        ...packs.map(({ name, kind, count }) => dotted(`**${literal(name)}**`, t(kind, { count }))),
      );
    },

    async 'pack remove'({ store }, { serverId, locale }, { choices }) {
      const name = packName(choices.name);
      const wasThere = await removePack(store, serverId, name);
      return text.in(locale)(wasThere ? 'packRemoved' : 'noSuchPack', {
        name: literal(clipped(name, MAX_PACK_NAME_LENGTH)),
      });
    },
  },
};
