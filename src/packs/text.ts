import { defineText } from '../text/catalogue.ts';

/** Values quote the file as it is, so whoever shows one of these escapes them. */
export const packText = defineText('pack-checks', {
  atLine: 'Line {line}: {reason}',

  // Uploading and saving
  notHandedOver: 'Discord would not hand over the file ({status}). Upload it again.',
  notFetched: 'The file could not be fetched from Discord in time. Upload it again.',
  badName: 'A pack’s name needs a letter or digit, and at most {most} characters.',
  builtInName: '**{name}** is a built-in category. Choose another name.',
  nameHoldsWords: '**{name}** is already a pack of words. Remove it first, or choose another name.',
  nameHoldsRiddles: '**{name}** is already a pack of riddles. Remove it first, or choose another name.',
  shelfFull: 'A server can have {most} packs. Remove one first.',

  // The file as a whole
  tooLarge: 'The file is over {megabytes} MB. Split it into smaller packs.',
  tooManyEntries: 'The file has more than {most, number} entries. Split it into smaller packs.',
  tooManyValues: 'The file has too many values. Split it into smaller packs.',
  tooManyEmptyRows: 'The file has too many empty rows. Delete them.',
  empty: 'The file is empty.',
  nothingToPlay: 'The file has no {kind, select, words {words} other {riddles}} to play.',
  nothingToPlayBecause: 'The file has no {kind, select, words {words} other {riddles}} to play. Line {line}: {reason}',
  unknownLanguage: 'A pack can’t be in “{language}”. Its language can be {languages}.',
  looksLikeWords: 'These look like words, not riddles. Choose the kind “words”.',
  looksLikeRiddles: 'These look like riddles, not words. Choose the kind “riddles”.',

  // Other formats and encodings
  ods: 'This is an OpenDocument file, such as .ods. Save it as CSV (File, Save As, “CSV UTF-8”) or .xlsx and use that.',
  xls: 'This is an .xls workbook, an old Word document or an Office file with a password. Save it as CSV (File, Save As, “CSV UTF-8”) or .xlsx and use that.',
  otherSpreadsheet: 'This is a Numbers, Pages or .xlsb file. Export it as CSV or .xlsx and use that.',
  document: 'This is a Word document (.docx). Save it as plain text and use that.',
  slides: 'This is a PowerPoint presentation. Copy its questions into a spreadsheet or a text file.',
  apkg: 'This is an Anki package (.apkg). In Anki, export “Notes in Plain Text” and use that.',
  archive: 'This is a zip file or another archive. Unpack it and use the file inside.',
  picture: 'This is an image. A pack is a spreadsheet or a text file.',
  pdf: 'This is a PDF. Copy its text into a spreadsheet or a text file.',
  richText: 'This is a rich text document. Save it as plain text.',
  webPage: 'This is a web page or XML. A pack is .xlsx, CSV, JSON, YAML or a plain list.',
  binary: 'This is binary data, not text. A pack is .xlsx, CSV, JSON, YAML or a plain list.',
  mixedEncodings:
    'This line is damaged, or in another encoding than the rest. Retype it. Save the file as UTF-8 (in a spreadsheet, “CSV UTF-8”).',
  unknownEncoding: 'The text is in an unknown encoding. Save the file as UTF-8 (in a spreadsheet, “CSV UTF-8”).',

  // Tables
  unclearDelimiter:
    'Either commas or semicolons could separate the columns. Add a header row, or a first line such as “sep=;”.',
  unclosedCell: 'A double quote (") opens here and isn’t closed. Close it or remove it.',
  tooManyColumns:
    'There are over {most} columns. Put each {kind, select, words {word} other {riddle}} on its own line.',
  missingColumn: 'The header has no “{name}” column. Give that name to the right column.',
  repeatedColumn: '“{label}” is there twice, so it isn’t clear which to use. Keep one.',
  unnamedColumns:
    'There are more columns than a word and a clue. Put one word on each line, and add a header row such as “word,clue,notes”.',
  hintOrAnswer: '“{cell}” could be a hint or another answer. Add a header row such as “riddle,answer,also,hint”.',
  titleLeftOut: '“{cell}” looks like a title, so it is left out.',
  aboveHeader: 'This is left out, as line {header} looks like the header. If it isn’t, add one at the top.',
  extraColumn: '“{cell}” is in a column too many. Put text that has commas or semicolons in double quotes.',
  cutShort: 'The riddle seems to be cut short after “{cell}”. Put text that has commas or semicolons in double quotes.',
  headerFound:
    'Line {line} (“{cells}”) is read as the header{above, plural, =0 {} one {, and the line above it as a title} other {, and the # lines above it as titles}}.',
  oneWordAndClue: 'The only line is read as one word and its clue. For two words, put each on its own line.',
  ignoredColumns: '{count, plural, one {This column is ignored} other {These columns are ignored}}: {labels}.',

  // Workbooks
  damagedWorkbook: 'This .xlsx workbook or zip file is damaged. Save it as CSV, or as .xlsx again.',
  workbookTooLarge:
    'Unpacked, the workbook is over {megabytes} MB or {parts, number} parts. Copy the entries into a new one, or save it as CSV.',
  distantCell:
    'The workbook reaches as far as {cell}, and the most is {rows, number} rows and {columns} columns. Delete what is beyond them.',
  tooManyCells: 'The workbook’s sheets span more than {most, number} cells. Copy the entries into a new one.',
  otherSheets:
    'Only the sheet “{sheet}” is read. {count, plural, one {The other one is} other {The other # are}} ignored.',
  pastedPictures: 'Pictures pasted into the workbook are ignored. Put their web addresses in an “image” column.',
  formatLost:
    'Dates and decimals load without their formatting, such as “{value}” on line {line}. To keep it, type them into cells formatted as text.',

  // Choices and pictures
  notAnOption: 'The answer “{answer}” isn’t the text, letter or number of any of the choices.',
  unclearOption: 'The answer “{answer}” could mean “{one}” or “{other}”. Give the right choice’s letter instead.',
  unnamedChoices:
    'These look like choices followed by the right one. Add a header row such as “question,A,B,C,D,correct”.',
  optionsOutOfOrder: 'The choices aren’t lettered A, B, C in order.',
  optionNotText: 'A choice is a list or a map, not text. If it has a colon or brackets, put it in quotes.',
  tooManyChoices: 'There are {count} choices, and the most is {most}.',
  severalRight: 'Several choices are right. The question loads, but a quiz counts only “{answer}”.',
  repeatedChoice: 'A choice is there twice. The question loads with it once.',
  notAnAddress: '“{image}” isn’t a web address (https://…). The question loads without its picture.',

  // JSON and YAML
  invalidJson: 'This isn’t valid JSON. Check the commas, quotes and brackets.',
  unquotedJson: 'This isn’t valid JSON: “{value}” needs double quotes.',
  invalidYaml:
    'This isn’t valid YAML ({cause}). Check the indentation, and put text that has a colon or starts with a symbol in double quotes.',
  unclosedQuote: 'A quote ({quote}) opens here and isn’t closed.',
  tabs: 'YAML can’t be indented with tabs. Use spaces.',
  secondDocument: 'A second document starts here. Remove the “---” above it.',
  tooDeep: 'Lists and maps are nested too deeply here.',
  tooManyAliases: 'The file has more than {most} aliases.',
  aliasesTooLarge: 'With its aliases written out, the file is too large.',
  unknownAlias:
    'The alias “{alias}” names no anchor, or one that holds aliases itself. If it is text, put it in quotes.',
  notAList: 'Expected a list of {kind, select, words {words} other {riddles}}, but found “{value}”.',
  listTooLong: 'This list has too many values for one entry.',
  listForClue: '“{word}” has a list where its clue should be. Use one list of words, or “word: clue”.',
  missingKey: 'This entry has no “{name}” key.',
  keyNotText: 'A key here is a list or a map. If it is text, put it in quotes.',
  promptNotText: 'The word or riddle is a list or a map, not text. If it has a colon or brackets, put it in quotes.',
  helpNotText: 'The clue or hint is a list or a map, not text. If it has a colon or brackets, put it in quotes.',
  answerNotText: 'An answer is a list or a map, not text. If it has a colon or brackets, put it in quotes.',

  // Any entry
  duplicate: '“{entry}” is a duplicate of line {first}.',
  tooLong:
    '{field, select, clue {The clue} riddle {The riddle} hint {The hint} category {The category} other {An answer}} has {length} characters, and the most is {most}.',
  damaged:
    '{field, select, clue {The clue} riddle {The riddle} hint {The hint} category {The category} other {An answer}} has a damaged character. Retype it.',

  // Words
  noWord: 'The word is missing.',
  leadingDash: '“{word}”: Remove the dash before the word.',
  dashForComma: '“{word}”: Put a comma between a word and its clue, not a dash.',
  badWord: '“{word}”: {reason}',
  wordTooLong: 'The word has {length} characters, and the most is {most}.',
  noLetters: 'The word needs at least one letter.',
  doubleLetter: '“{character}” can’t be guessed with A to Z. Write it as “{spelling}”.',
  unplayable: '“{character}” can’t be guessed with A to Z. Use only letters, spaces, hyphens and apostrophes.',
  notInAlphabet:
    '“{character}” isn’t in this alphabet: {language}. Use only its letters, spaces, hyphens and apostrophes.',
  hiddenCharacter:
    'A hidden character or extra accent can’t be guessed. Use only letters, spaces, hyphens and apostrophes.',

  // Riddles
  noRiddle: 'The riddle is missing.',
  noAnswer: '“{riddle}” has no answer.',
  onlyPunctuation: '“{riddle}” has no answer but punctuation.',
  tooManyAnswers: 'There are {count} answers, and the most is {most}.',
  blankAnswer: 'An answer is blank or only punctuation. The riddle loads with its other answers.',
  slashedAnswers: '“{answer}” loads as one answer. Separate several with “|”.',
});
