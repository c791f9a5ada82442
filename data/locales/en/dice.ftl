
# /dice

dice_too_many_faces = Too many faces to show. The CSV in /history has them all.
dice_explosion_limit = A die explodes at most { $limit } times, and one here would have gone on.

## Refusals. $examples is the sentence dice_examples.

dice_examples = Try `2d6+2`, `d66`, `4d6kh3`, `2d6*10`, or `6x 2d3` to repeat.
dice_too_long = The dice and the title can each be at most { $limit } characters. { $examples }
dice_no_dice = Each roll needs dice in it. { $examples }
dice_unexpected = I can't read { $word } there. Join terms with `+`, `-`, `*` or `/`, and put a title after `#`. { $examples } A skill check is `/roll B C`.
dice_unfinished = { $word } is unfinished. { $examples } A skill check is `/roll B C`.
dice_repeat_or_times = I can't tell whether { $word } repeats or multiplies. Repeat like `{ $times }x 2d6`, and multiply like `2d6*{ $times }`.
dice_zero = { $word } rolls nothing: counts and sides start at 1. { $examples }
dice_number_too_large = { $word } is too large: the limit is { $limit }. { $examples }
dice_bad_keep = { $word } must keep at least one die, and no more than it rolls, as in `4d6kh3`. Exploding dice can be kept, but not dropped.
dice_too_many_dice = That is too many: the limit is { $limit } dice in all, as in `10x 100d6`.
dice_too_many_sums = That is too many: the limit is { $limit } totals, as in `{ $limit }x 2d6`.
dice_two_titles = That has two titles. Keep one, as in `2d6 # fuel`.
dice_two_audiences = That says two things about who sees it. Keep one, as in `2d6 secret`.
dice_two_readings = Dice bots read { $word } in two ways. End it with { $one } or with { $other }, whichever you mean.
dice_explode_or_count = { $word } can mean that those faces explode, or that they are counted. To count them, put the `!` last, as in `6d6>=5!`. Only the highest face explodes here, as in `d6!`.
dice_bad_faces = { $word } names a face that the die lacks, or would never stop rolling. A comparison is for each die, not the total: `6d6>=5` counts the dice that show 5 or more. `4d6r1` rolls each 1 again.
dice_division_by_zero = Nothing can be divided by 0. Try `3d6/2`.
dice_unclosed_bracket = A bracket is not closed. Try `(2d6+3)*2`.
dice_brackets_too_deep = Brackets and divisions go at most { $limit } deep. Try `(2d6+3)*2`.
dice_total_too_large = That could come to more than 15 digits. { $examples }
dice_audience_or_title = I can't tell whether `{ $word }` is part of the title. Write `d6 { $word } # door` for who sees it, or `d6 # { $word } door` for the title.
dice_in_title = I can't tell whether { $word } is part of the title. Put all dice first, as in `d20+5, 2d8 attack`, or the title after `#`. For advantage, roll `2d20kh1`.
dice_too_many_rerolling = That is too many: at most { $limit } dice can explode or be rolled again, as in `{ $limit }d6!`.
