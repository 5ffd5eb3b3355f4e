/**
 * A finished game is too short for deflate to learn its field names from it, so deflate is told them beforehand.
 * Stored games can be read only with these exact bytes: never edit them, even when a field is renamed.
 */
export const dictionary = Buffer.from(
  [
    '"questions":[{"text":"","choices":[""],"answers":[""],"image":null}],"contestants":[{"team":null,"awaitedUntil":',
    '"given":"type":"answered","type":"revealed","question":"","right":"answered":"lastCallAt":null,"isOpen":false,',
    '"puzzle":{"field":{"name":"","look":"","obstacles":[{"kind":"","x":0,"y":0,"radius":0}],"swarms":[]},"settings":',
    '"sheep":[{"vx":0,"vy":0,"facing":"down"},"facing":"right""orders":[{"path":"position":{"type":"ran","seconds":',
    '"riddles":[{"riddle":"What am I?","answers":[""],"hint":""}],"index":0,"racers":"guesses":[""],"type":"asked",',
    '"number":1,"answer":"","guess":"","type":"missed","triesLeft":"solvers":[""],"solverCount":"verdict":"right",',
    '"round":{"word":"","clue":null,"category":"","lives":6,"letters":[""],"wrongWords":[]},"hits":0,"misses":0,',
    '"guessedAt":1,"lastGuess":{"quitter":null,{"type":"letter","letter":"","found":0}"game":"hangman","level":1,',
    '"game":"battleships","phase":"playing","turn":0,"turnsPlayed":"clock":null,"winner":0,"cause":"played",',
    '"difficulty":"normal","sides":[{"chart":{"size":6,"shots":[{"cell":0,"hit":false,"sank":null},"hit":true,"sank":',
    '"fleet":[{"column":0,"row":0,"length":2,"across":false},"across":true}],"ready":true},',
    '{"type":"shot","player":"","square":{"column":0,"row":0},"hit":false,"sankLength":null},',
    '"origin":{"competition":"daily","ref":"","slot":{"id":"daily/","keptUntil":0},"keepsMarks":false}',
    '"access":"invitation""access":"shared""cause":"gave-up""kind":"stop""kind":"deadline","interrupted":false',
    '"rating":{"before":1000,"after":1000}"opponent":"","tiebreak":0,"unlocks":1,"verdict":"lost","place":1,',
    '{"game":"","access":"personal","starter":"","location":{"channelId":"","serverId":"","visitedServerId":null},',
    '"origin":null,"gameVersion":1,"mode":"classic","isPrivate":false,"locale":"en","choices":{},"seed":"",',
    '"startedAt":1,"names":{"":""},"state":{"mode":"","players":[""],"status":"","ranked":true,"bundled":true},',
    '"viewVersion":1,"intro":false,"activeAt":1,"deadline":null,"deadlineSetAt":1,',
    '"display":{"post":0,"postedBy":"","message":{"id":"","channelId":"","serverId":"","isPrivate":false,',
    '"token":"","tokenIssuedAt":1,"isFollowUp":false}},',
    '"ending":{"at":1,"outcome":[{"player":"","verdict":"won","score":0,"points":0,"marks":[{"board":"","value":0}]}],',
    '"notes":{"scores":[{"player":"","points":0,"capped":false}]}},',
    '"log":[{"kind":"past","events":[{"type":"","player":""}]},',
    '{"kind":"move","player":"","at":1,"events":[{"type":"","player":""}],"key":""}]}',
  ].join(''),
);
