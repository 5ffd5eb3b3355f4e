import { describe, expect, it } from 'vitest';
import { judgeGuess, withLookalikes } from '../../src/sdk/questions.ts';
import { isCorrectAnswer, isRepeatedGuess, type Marking } from '../../src/text/judge/judge.ts';

type Case = readonly [answer: string, right: string, wrong: string];

const CASES: Record<string, readonly Case[]> = {
  de: [
    [
      'Kerze',
      'die Kerze|ich glaube, es ist eine Kerze|Kerzen|Kreze|Kertze|Du bist eine Kerze|mein erster Gedanke: Kerze|Kerze: sie schmilzt|eine Kerze, oder?|eine brennende Kerze|Kerze, weil sie schmilzt|keine Lampe, sondern eine Kerze|Keine Ahnung, vielleicht eine Kerze?|Das müsste eine Kerze sein',
      'Kerbe|keine Kerze|Kerze oder Lampe|Lampe, Kerze|Lampe und Kerze|Kerze Lampe|Docht einer Kerze|Kerzenständer|Kerze, es ist eine Lampe|Kerze: Lampe|Kerze ist es nicht|Kerze? Nein|eine Kerze, vielleicht eine Lampe',
    ],
    ['Hund', 'Hunde|Hündchen|Hnud', 'Hand|Mund|Hundert'],
    ['Bär', 'Baer|Bären|BÄR', 'Bar|Bart'],
    ['Bar', 'eine Bar', 'Bär|Baer'],
    ['Fußmatte', 'Fussmatte|Fuß-Matte|fusmatte', 'Matte'],
    ['Schlüssel', 'Schluessel|Schlussel|Schlüsel', 'Schüssel'],
    ['21', 'einundzwanzig|21 Schafe|es sind 21', 'zwölf|12|eins zwanzig|21 oder 22'],
    ['1', 'eins', 'eine Kerze|elf'],
    ['3,5', 'drei Komma fünf|3.5', '35|3'],
    ['1984', 'neunzehnhundertvierundachtzig|1.984', '1948'],
    ['der Zweite', 'zweiter|2.', 'zwei|dritter'],
    ['nein', 'Nein!', 'ja|ja nein'],
  ],
  es: [
    ['año', 'el año|años|creo que es un año|¿Será el año?', 'ano|anos|baño|no es el año'],
    [
      'casa',
      'una casa|casita|la casa, ¿no?|una casa grande|kasa|no sé, ¿una casa?',
      'caso|caza|cosa|casa o piso|puerta de la casa|casa no',
    ],
    ['lápiz', 'lapiz|lápices|lapis|no sé, un lápiz', 'tapiz'],
    ['murciélago', 'murcielago|mursiélago|murcielgao', 'archipiélago'],
    ['muñeco de nieve', 'muñeco nieve|muneco de nieve|muñecos de nieve', 'muñeco|nieve'],
    ['hielo', 'ielo|yelo', 'cielo|hilo'],
    ['32', 'treinta y dos', 'treinta|veintitrés'],
    ['dieciséis', '16|dieciseis', 'diecisiete|seis'],
  ],
  fr: [
    [
      'éponge',
      "l’éponge|leponge|c'est une eponge|je pense que c’est l’éponge|une éponge, non ?|épnoge|des éponges",
      'ce n’est pas une éponge|éponge ou serviette|plonge',
    ],
    ['poisson', 'un poisson rouge|poissons|poissson', 'poison|boisson'],
    ['cheval', 'chevaux|cheavl', 'cheveu|chenal'],
    ['cœur', 'coeur|le cœur', 'chœur|cour'],
    ['arc-en-ciel', 'arc en ciel|arcenciel|un arc-en-ceil', 'ciel|arc'],
    ['tâche', 'la tâche', 'tache'],
    ['quatre-vingts', '80|quatre vingt|huitante', '24|quatre|quatre-vingt-dix'],
    ['71', 'soixante et onze', 'soixante'],
    ['Louis XIV', 'Louis 14|louis quatorze', 'Louis XV|Louis'],
  ],
  'pt-BR': [
    [
      'coração',
      'o coracao|corações|acho que é o coração|coração, né?|corassão',
      'oração|não é o coração|coração ou pulmão',
    ],
    ['avó', 'a avó|avo', 'avô'],
    ['chave', 'xave|chavinha|uma chave de porta', 'chuva|nave|chave e porta|porta e chave'],
    ['anel', 'anéis|aneu', 'anil'],
    ['200', 'duzentos', 'dois'],
  ],
  pl: [
    ['łaska', 'łaski', 'laska'],
    ['laska', 'to laska', 'łaska'],
    ['żółw', 'zolw|żułw|żółwie|myślę, że to żółw|chodzi o żółwia', 'to nie żółw|żółw albo ślimak|żółw czy ślimak|żółć'],
    ['grzebień', 'grzebien|gżebień|grzebieniem|grzebienie', 'grzbiet'],
    ['świeca', 'swieca|świeczka|to chyba świeca, bo się topi', 'świeża|świat'],
    ['25', 'dwadzieścia pięć|dwadziescia piec', 'dwadzieścia'],
  ],
  ru: [
    ['ёж', 'еж|ежи|это ёж|ёжик', 'уж|не ёж|ёж или уж'],
    [
      'собака',
      'сабака|собаки|собачка|думаю, это собака|большая собака|не кошка, а собака',
      'собака, кошка|хвост собаки',
    ],
    ['угол', 'углы', 'уголь'],
    ['мой', 'мой', 'мои'],
    ['сорок', '40', 'сорока|сорок один'],
    ['третий', '3-й|третья', 'три'],
  ],
  tr: [
    [
      'ışık',
      'IŞIK|isik|ışığı|ışıklar|bence ışık mı?|ışıktır|Cevap ışık olabilir',
      'ışık değil|ışık veya gölge|ışık ya da gölge|ışık mı gölge mi|aşık',
    ],
    ['İstanbul', 'istanbul|ISTANBUL|İSTANBUL|İstanbul’dur', 'Ankara'],
    ['kitap', 'kitabı|bir kitap|kitpa', 'katip|hitap'],
    ['kar', 'karlar|kardır', 'kâr|kara|karı'],
    ['çam', 'çam', 'cam'],
    ['11', 'on bir|onbir|on bir tane', 'on|bir'],
  ],
  uk: [['їжак', 'ЇЖАК|це їжак', 'вожак|не їжак']],
  el: [['πρόβατο', 'ΠΡΟΒΑΤΟ|το προβατο', 'πρόσωπο']],
};

function expectVerdicts([answer, right, wrong]: Case, marking: Marking): void {
  const isAccepted = (guess: string) => isCorrectAnswer(guess, [answer], [], marking);
  expect({
    refused: right.split('|').filter((guess) => !isAccepted(guess)),
    accepted: wrong.split('|').filter(isAccepted),
  }).toEqual({ refused: [], accepted: [] });
}

describe.each(Object.entries(CASES))('the judge in %s', (language, cases) => {
  it.each(cases)('knows what is and is not %s', (...each) => expectVerdicts(each, { language }));

  it('takes any answer as written, and refuses nothing and essays', () => {
    for (const answer of ['?', '🙂', 'C++', 'a', '1/2', 'A & B'])
      expect(isCorrectAnswer(answer, [answer], [], { language }), answer).toBe(true);
    for (const guess of ['', '?!', 'a '.repeat(2000), 'x'.repeat(4000), '1,'.repeat(2000)]) {
      expect(isCorrectAnswer(guess, ['piano', '9', ''], [], { language })).toBe(false);
    }
  });
});

describe('strict marking', () => {
  it.each<[string, ...Case]>([
    ['en', 'café', 'CAFÉ|a café!|cafe\u0301', 'cafe|cafés|not café|café or bar'],
    ['en', 'necessary', 'Necessary.', 'neccessary'],
    ['de', 'die Straße', 'Straße|DIE STRASSE|„die straße“', 'die Strasse|der Straße|Straßen'],
    ['fr', 'l’été', "l'été|été", 'l’ete|lété|un été'],
    ['tr', 'ışık', 'IŞIK', 'isik|İŞİK'],
    ['ru', 'ёж', 'Ёж', 'еж'],
  ])('in %s wants %s letter for letter', (language, ...each) => expectVerdicts(each, { language, strict: true }));

  it('counts another spelling as another try', () => {
    expect(isRepeatedGuess('cafè', ['cafe'], { strict: true })).toBe(false);
    expect(isRepeatedGuess('Cafe!', ['cafe'], { strict: true })).toBe(true);
  });
});

describe('an entry’s language', () => {
  const entry = { riddle: '?', answers: ['Uhr'], language: 'de' };

  it('decides how a guess is judged, and whether it was made before', () => {
    expect(judgeGuess('eine Uhr', entry)).toMatchObject({ value: { right: true } });
    expect(judgeGuess('eine Uhr', { answers: ['Uhr'] })).toMatchObject({ value: { right: false } });
    expect(judgeGuess('die Lampen', entry, ['eine Lampe']).ok).toBe(false);
  });

  it('decides which other answers are lookalikes', () => {
    const dealt = withLookalikes(entry, [entry, { riddle: '!', answers: ['goldene Uhr'] }]);
    expect(judgeGuess('eine goldene Uhr', entry)).toMatchObject({ value: { right: true } });
    expect(judgeGuess('eine goldene Uhr', dealt)).toMatchObject({ value: { right: false } });
  });
});
