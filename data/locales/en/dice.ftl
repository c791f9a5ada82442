
# /dice

dice_too_many_faces = Too many faces to show. The CSV in /history has them all.

## Refusals. $examples is the sentence dice_examples.

dice_examples = Try `2d6+2`, `d66`, `4d6kh3`, `2d6*10`, or `6x 2d3` to repeat.
dice_too_long = The dice and the title can each be at most { $limit } characters. { $examples }
dice_no_dice = Each roll needs dice in it. { $examples }
dice_unexpected = I can't read { $word } there. Join terms with `+` or `-`, and put a title after `#`. { $examples } A skill check is `/roll B C`.
dice_unfinished = { $word } is unfinished. { $examples } A skill check is `/roll B C`.
dice_repeat_or_times = I can't tell whether { $word } repeats or multiplies. Repeat like `{ $times }x 2d6`, and multiply like `2d6*{ $times }`.
dice_zero = { $word } rolls nothing: counts and sides start at 1. { $examples }
dice_number_too_large = { $word } is too large: the limit is { $limit }. { $examples }
dice_bad_keep = { $word } must keep at least one die, and no more than it rolls, as in `4d6kh3`.
dice_too_many_dice = That is too many: the limit is { $limit } dice in all, as in `10x 100d6`.
dice_too_many_sums = That is too many: the limit is { $limit } totals, as in `{ $limit }x 2d6`.
dice_two_titles = That has two titles. Keep one, as in `2d6 # fuel`.
dice_two_audiences = That says two things about who sees it. Keep one, as in `2d6 secret`.
