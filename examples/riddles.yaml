# The first answer is the one shown. A hint is optional.
- riddle: I bite a pile of paper once, and leave my tooth behind. What am I?
  answers: [stapler, staple gun]
  hint: I live on a desk.
- riddle: All day I climb the stairs, because I am the stairs. What am I?
  answers: [escalator, moving staircase]
  hint: Stand still and I do the work.
- riddle: You throw me away as hard as you can, and I take it as an invitation home. What am I?
  answer: boomerang
  hint: I come from Australia.
- riddle: I have twenty-one eyes on six faces, and you only care about the face on top. What am I?
  answers: [dice, die]
  hint: Board games roll me.
- riddle: I keep your place for weeks and never read a word. What am I?
  answer: bookmark
