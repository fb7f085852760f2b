// Characters that draw nothing or reorder their neighbours, and so could hide what a server really said: controls
// (but not tab and line feed), bidi marks, zero-width spaces, tag characters and halves of surrogate pairs.
export const UNSEEN =
  /((?:[^\P{Cc}\t\n]|[\p{Bidi_Control}\p{Cs}\u00ad\u200b\u2028\u2029\u2060-\u2064\ufeff\u{e0000}-\u{e007f}]){1,256})/gu;
