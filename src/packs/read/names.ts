/** What columns and keys are called. */
import { PACK_LANGUAGES, type PackLanguage } from '../../text/alphabets.ts';
import type { PackKind } from '../entries.ts';

export type Field = 'prompt' | 'help' | 'answer' | 'also';

/** Forms and templates put their instructions in the header: “Answer 1 - max 75 characters”. */
const INSTRUCTION = /\s[-–]\s(?:max|choose|up to|optional|required)\b.*|\(.*\)/gis;

export function withoutInstructions(label: string): string {
  return label.replace(INSTRUCTION, '');
}

/** “Answer 2”, “answers”, “Your answer” and “ANSWER (optional):” are all `answer`. */
export function nameOf(label: string): string {
  if (label.length > 120) return '';
  return withoutInstructions(label)
    .normalize('NFD')
    .toLowerCase()
    .replaceAll('ı', 'i')
    .replace(/^your |[\s\d\p{M}_.:*#/-]|(?<=^(?:hint|clue)s?)\?/gu, '')
    .replace(/(?<!s)s$/, '');
}

function names(list: string): string[] {
  return list.split(/\s+/).map(nameOf);
}

const HINTS =
  names(`cluetext hinttext cluehint hintclue tip hinweis hinweise tipp indice pista dica podpowiedź wskazówka
  подсказка підказка ipucu υπόδειξη βοήθεια indizio suggerimento aanwijzing ledtråd ledetråd vihje nápověda indiciu
  petunjuk ヒント 提示 힌트 gợiý คำใบ้ تلميح רמז संकेत подсказване užuomina`);

/** English first. Where a file has two for one field, the earlier wins. */
export const NAMES: Record<PackKind, Record<Field, readonly string[]>> = {
  words: {
    prompt: names(`word term phrase secretword hangmanword wordlist wordtoguess vocabulary answer solution
      wort wörter begriff vokabel mot terme palabra término palavra termo słowo słowa słówko hasło слово слова термин
      kelime kelimeler sözcük λέξη parola woord ord sana slovo szó cuvânt kata 単語 单词 單字 단어
      từ từvựng คำ คำศัพท์ كلمة الكلمة מילה शब्द дума riječ žodis`),
    help: [
      ...names('clue hint definition description meaning'),
      ...HINTS,
      ...names(`translation bedeutung beschreibung erklärung übersetzung traduction signification definición descripción
        significado traducción definição descrição tradução definicja opis znaczenie tłumaczenie определение описание
        значение перевод визначення опис значення переклад tanım anlam açıklama çeviri ορισμός definizione significato
        traduzione betekenis omschrijving vertaling betydelse förklaring význam jelentés definiție arti 意味 意思 释义 뜻
        nghĩa ความหมาย معنى المعنى הגדרה अर्थ značenje reikšmė`),
    ],
    answer: [],
    also: [],
  },
  riddles: {
    prompt: names(`riddle question riddletext questiontext puzzle prompt q
      rätsel frage fragen devinette énigme adivinanza acertijo pregunta pergunta questão charada adivinha pytanie zagadka
      вопрос загадка питання запитання soru bilmece ερώτηση γρίφος αίνιγμα domanda indovinello vraag raadsel fråga gåta
      spørgsmål spørsmål kysymys otázka kérdés întrebare pertanyaan 問題 質問 问题 질문 문제 题目
      câuhỏi คำถาม سؤال السؤال שאלה प्रश्न въпрос pitanje klausimas`),
    help: [...names('hint clue'), ...HINTS],
    answer: names(`answer solution correctanswer rightanswer acceptedanswer answertext a
      antwort antworten lösung réponse respuesta solución resposta odpowiedź ответ відповідь cevap yanıt απάντηση
      risposta antwoord svar vastaus odpověď válasz răspuns jawaban 答え 答案 정답 回答 답
      đápán câutrảlời คำตอบ جواب الجواب إجابة الإجابة תשובה उत्तर отговор odgovor atsakymas`),
    also: ['also', 'alsoaccept', 'alsoaccepted', 'accept', 'accepted', 'variant', 'synonym', 'alia', 'aliase'].concat(
      ['alt', 'alternative', 'alternate'].flatMap((name) => [name, `${name}answer`]),
      ['other', 'otheraccepted', 'further', 'more', 'extra', 'additional', 'second', 'third'].map(
        (name) => `${name}answer`,
      ),
    ),
  },
};

/** The further columns of a quiz question. None of them makes a row a header. */
export const QUIZ_NAMES = {
  option: names(`option choice answeroption answerchoice possibleanswer auswahl choix opción opção alternativa opcja
    вариант варіант seçenek şık επιλογή opzione optie`),
  key: names(`correctanswer rightanswer correct correctoption correctchoice correctletter correctnumber right key answerkey
    correctindex answerindex correctanswerindex correctoptionindex richtig richtigeantwort bonneréponse réponsecorrecte
    correcta respuestacorrecta correta respostacorreta poprawna poprawnaodpowiedź правильныйответ правильнавідповідь
    doğru doğrucevap σωστήαπάντηση corretta rispostacorretta juisteantwoord`),
  wrong: names(`wrong incorrect distractor decoy wronganswer incorrectanswer falseanswer fakeanswer wrongoption
    incorrectoption wrongchoice incorrectchoice falsch falscheantwort falscheantworten mauvaiseréponse incorrecta
    respuestaincorrecta errada incorreta respostaerrada błędnaodpowiedź неправильныйответ неверныйответ yanlış yanlışcevap`),
  image: names(`image imageurl imagelink img picture pictureurl picturelink photo questionimage bild imagen imagem foto
    obraz obrazek картинка изображение зображення resim görsel εικόνα immagine afbeelding`),
  category: names(`category categories topic subject theme kategorie thema catégorie categoría tema kategoria категория
    тема категорія kategori konu κατηγορία`),
};

export const NOUNS = { words: 'word', riddles: 'riddle' } as const;
export const MARKED_WRONG = /\((?:wrong|incorrect|false)\)/i;

export function fieldOf(label: string, kind: PackKind): Field | undefined {
  const name = nameOf(label);
  const field = (['prompt', 'help', 'answer', 'also'] as const).find((each) => NAMES[kind][each].includes(name));
  if (!field) return undefined;
  // An entry has one word or riddle, so “Question 2” is a value and “Question #” its number.
  const isOther = field === 'prompt' ? /\d|\S\s*#/.test(withoutInstructions(label)) : MARKED_WRONG.test(label);
  return isOther ? undefined : field;
}

/** “Answers” and “options” promise several values. */
export function isPlural(label: string): boolean {
  return /s\W*$/i.test(label.replace(/\s[-–]\s.*/s, ''));
}

const LANGUAGES = `en de es fr pt pl ru tr uk el it nl sv da no fi cs hu ro id bg hr lt la ar he hi ja ko zh th vi ga cy ca`;
const SIDES = 'front back side frontside backside source target vorderseite rückseite recto verso anverso reverso';
/** With the code of the language that each names, if it names one. */
let sideNames: Map<string, string> | undefined;

/** Flashcards are headed by their two sides or languages: “Front, Back”, “English, Spanish”, “Deutsch, Englisch”. */
export function namesASide(label: string): boolean {
  return sideNamed(label) !== undefined;
}

/** Undefined unless it is one that packs play in. */
export function languageNamed(label: string): PackLanguage | undefined {
  const code = sideNamed(label);
  return PACK_LANGUAGES.find((language) => language.slice(0, 2) === code);
}

function sideNamed(label: string): string | undefined {
  sideNames ??= new Map([
    ...names(SIDES).map((name) => [name, ''] as const),
    ...LANGUAGES.split(' ').flatMap(languagesIn),
  ]);
  return sideNames.get(nameOf(label).replace(/(?<=.)(?:word|term|translation|meaning)$/, ''));
}

function languagesIn(locale: string): (readonly [name: string, code: string])[] {
  const display = new Intl.DisplayNames(locale, { type: 'language' });
  return LANGUAGES.split(' ').map((code) => [nameOf(display.of(code) ?? code), code]);
}
