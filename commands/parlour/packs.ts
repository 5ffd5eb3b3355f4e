import { parse } from 'node:path';
import { type ChatParts, say } from '../../src/chat/interaction.ts';
import { MAX_PACK_BYTES, type PackKind } from '../../src/packs/entries.ts';
import { readPackTask } from '../../src/packs/read-task.ts';
import {
  checkPackName,
  listPacks,
  loadPack,
  MAX_PACK_NAME_LENGTH,
  MAX_PACKS,
  packName,
  removePack,
  savePack,
} from '../../src/packs/shelf.ts';
import { packText } from '../../src/packs/text.ts';
import { download } from '../../src/packs/upload.ts';
import { writePack } from '../../src/packs/write.ts';
import type { Download } from '../../src/sdk/screen.ts';
import { isPackLanguage, PACK_LANGUAGE_NAMES, PACK_LANGUAGES } from '../../src/text/alphabets.ts';
import { translate } from '../../src/text/catalogue.ts';
import { clipped, dotted, lines, literal } from '../../src/text/markdown.ts';
import { workersFor } from '../../src/workers/task.ts';
import { choicesOf } from '../shared.ts';
import { text } from '../text.ts';
import type { Section, Subcommand } from './subcommand.ts';

const MAX_PROBLEMS_SHOWN = 8;
const MAX_NOTES_SHOWN = 5;
const PLAYED_WITH: Record<PackKind, string> = { words: '`/hangman category:`', riddles: '`/riddle pack:`' };

const addPack: Subcommand = async ({ store, workers }, { serverId, locale, player }, { choices, files }) => {
  const t = text.in(locale);
  const file = files[String(choices.file)];
  const kind = choices.kind === 'riddles' ? 'riddles' : 'words';
  if (!file) return t('attachPack');
  const [hidden, strict, clues] = [choices.hidden, choices.strict, choices.clues].map((choice) =>
    choice === undefined ? undefined : choice === true,
  );
  const language = isPackLanguage(choices.language) ? choices.language : undefined;
  if (hidden && kind === 'words') return t('onlyRiddlesHide');
  if (clues && kind === 'riddles') return t('onlyWordsHaveClues');
  // Discord turns the spaces in a file's name into underscores.
  const fileName = parse(file.filename).name.replaceAll('_', ' ');
  const name = checkPackName(choices.name ?? fileName.slice(0, MAX_PACK_NAME_LENGTH));
  if (!name.ok) return say(name, locale);

  const bytes = await download(file);
  const pack = bytes.ok
    ? await workersFor(workers, player).run(readPackTask, {
        bytes: bytes.value,
        filename: file.filename,
        kind,
        language,
      })
    : bytes;
  if (!pack.ok) return `${literal(translate(pack, locale))}\n-# ${t('unchanged')}`;

  const { entries, problems, notes, settings: found } = pack.value;
  const chosen = { ...found, strict: strict ?? found.strict, clues: clues ?? found.clues };
  const saved = await savePack(store, serverId, name.value, kind, entries, hidden, chosen);
  if (!saved.ok) return say(saved, locale);

  const report = problems.map((problem) => packText.in(locale)('atLine', problem));
  const { replaced, isHidden, settings } = saved.value;
  const option = isHidden ? '`/quiz pack:`' : PLAYED_WITH[kind];
  const added = { name: literal(name.value), entries: t(kind, { count: entries.length }), option };
  const summary = lines(
    t(replaced ? 'packReplaced' : 'packAdded', added),
    isHidden ? t('packHidden') : kind === 'riddles' && t('packSuitsQuiz'),
    t(language ? 'packLanguage' : 'packLanguageFound', { language: PACK_LANGUAGE_NAMES[found.language] }),
    settings.strict && t('packStrict'),
    settings.clues && t('packClues'),
    problems.length > 0 && t('packProblems', { count: problems.length }),
    ...report.slice(0, MAX_PROBLEMS_SHOWN).map((problem) => literal(clipped(problem, 200))),
    ...notes.slice(0, MAX_NOTES_SHOWN).map((note) => `-# ${literal(clipped(translate(note, locale), 200))}`),
  );
  const fullReport: Download = {
    kind: 'download',
    filename: 'problems.txt',
    bytes: Buffer.from(`${report.join('\n')}\n`),
  };
  return { tone: 'won', parts: [summary, report.length > MAX_PROBLEMS_SHOWN ? fullReport : ''] };
};

const downloadPack: Subcommand = async ({ store }, { serverId, locale }, { choices }) => {
  const t = text.in(locale);
  const name = packName(choices.name);
  const label = (await listPacks(store, serverId)).find((pack) => pack.name === name);
  const entries = label && (await loadPack(store, serverId, label.kind, name));
  if (!entries) return t('noSuchPack', { name: literal(clipped(name, MAX_PACK_NAME_LENGTH)) });

  const bytes = writePack(entries, label.settings);
  // Discord refers to an attachment only by a name of plain letters.
  const filename = `${name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w-]+/g, '_')
    .replace(/^_+$/, 'pack')}.csv`;
  const summary = lines(
    t('packDownloaded', { name: literal(name), entries: t(label.kind, { count: entries.length }) }),
    bytes.length > MAX_PACK_BYTES && t('downloadTooLarge'),
  );
  return { tone: 'won', parts: [summary, { kind: 'download', filename, bytes }] };
};

async function packNames({ store }: ChatParts, serverId: string): Promise<string[]> {
  return (await listPacks(store, serverId)).map(({ name }) => name);
}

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
                .addChoices(choicesOf(['words', 'riddles'], locale))
                .setRequired(true),
            )
            .addStringOption((option) =>
              option.setName('name').setDescription(t('packNameOption')).setMaxLength(MAX_PACK_NAME_LENGTH),
            )
            .addBooleanOption((option) => option.setName('hidden').setDescription(t('packHiddenOption')))
            .addStringOption((option) =>
              option
                .setName('language')
                .setDescription(t('packLanguageOption'))
                .addChoices(PACK_LANGUAGES.map((value) => ({ name: PACK_LANGUAGE_NAMES[value], value }))),
            )
            .addBooleanOption((option) => option.setName('strict').setDescription(t('packStrictOption')))
            .addBooleanOption((option) => option.setName('clues').setDescription(t('packCluesOption'))),
        )
        .addSubcommand((sub) =>
          sub
            .setName('download')
            .setDescription(t('packDownloadDescription'))
            .addStringOption((option) =>
              option.setName('name').setDescription(t('packOption')).setAutocomplete(true).setRequired(true),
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
    'pack download': downloadPack,

    async 'pack list'({ store }, { serverId, locale }) {
      const t = text.in(locale);
      const packs = await listPacks(store, serverId);
      if (packs.length === 0) return t('noPacks');
      return lines(
        `### ${t('packsTitle', { count: packs.length, most: MAX_PACKS })}`,
        ...packs.map(({ name, kind, count, isHidden, settings: { language, strict, clues } = {} }) =>
          dotted(
            `**${literal(name)}**`,
            t(kind, { count }),
            language && language !== 'en' && PACK_LANGUAGE_NAMES[language],
            isHidden && t('hiddenLabel'),
            strict && t('strictLabel'),
            clues && t('cluesLabel'),
          ),
        ),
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

  suggestions: { 'pack download': packNames, 'pack remove': packNames },
};
