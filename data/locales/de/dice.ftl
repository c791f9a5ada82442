dice_too_many_faces = Zu viele Würfel zum Anzeigen. Die CSV in /history enthält alle.
dice_explosion_limit = Ein Würfel explodiert höchstens { $limit }-mal, und einer hier hätte weitergemacht.

dice_examples = Versuch `2d6+2`, `d66`, `4d6kh3`, `2d6*10`, oder `6x 2d3` zum Wiederholen.
dice_too_long = Würfel und Titel dürfen je höchstens { $limit } Zeichen haben. { $examples }
dice_no_dice = Jeder Wurf braucht Würfel. { $examples }
dice_unexpected = { $word } kann ich dort nicht lesen. Verbinde Terme mit `+`, `-`, `*` oder `/`, und setze einen Titel hinter `#`. { $examples } Eine Fertigkeitsprobe ist `/roll B C`.
dice_unfinished = { $word } ist unvollständig. { $examples } Eine Fertigkeitsprobe ist `/roll B C`.
dice_repeat_or_times = Ich weiß nicht, ob { $word } wiederholt oder multipliziert. Wiederhole mit `{ $times }x 2d6`, multipliziere mit `2d6*{ $times }`.
dice_zero = { $word } würfelt nichts: Anzahl und Seiten beginnen bei 1. { $examples }
dice_number_too_large = { $word } ist zu groß: Die Grenze ist { $limit }. { $examples }
dice_bad_keep = { $word } muss mindestens einen Würfel behalten und höchstens so viele wie geworfen, etwa `4d6kh3`. Explodierende Würfel lassen sich behalten, aber nicht streichen.
dice_too_many_dice = Das sind zu viele: höchstens { $limit } Würfel insgesamt, etwa `10x 100d6`.
dice_too_many_sums = Das sind zu viele: höchstens { $limit } Summen, etwa `{ $limit }x 2d6`.
dice_two_titles = Das sind zwei Titel. Behalte einen, etwa `2d6 # fuel`.
dice_two_audiences = Das sind zwei Angaben dazu, wer es sieht. Behalte eine, etwa `2d6 secret`.
dice_two_readings = Würfelbots lesen { $word } auf zwei Arten. Beende es mit { $one } oder mit { $other }, je nachdem, was du meinst.
dice_explode_or_count = { $word } kann heißen, dass diese Augenzahlen explodieren oder dass sie gezählt werden. Zum Zählen setze das `!` ans Ende, etwa `6d6>=5!`. Hier explodiert nur die höchste Augenzahl, etwa `d6!`.
dice_bad_faces = { $word } nennt eine Augenzahl, die der Würfel nicht hat, oder würde endlos würfeln. Ein Vergleich gilt pro Würfel, nicht für die Summe: `6d6>=5` zählt die Würfel mit 5 oder mehr. `4d6r1` würfelt jede 1 neu.
dice_division_by_zero = Durch 0 lässt sich nicht teilen. Versuch `3d6/2`.
dice_unclosed_bracket = Eine Klammer ist nicht geschlossen. Versuch `(2d6+3)*2`.
dice_brackets_too_deep = Klammern und Divisionen gehen höchstens { $limit } Ebenen tief. Versuch `(2d6+3)*2`.
dice_total_too_large = Das könnte mehr als 15 Stellen ergeben. { $examples }
dice_audience_or_title = Ich weiß nicht, ob `{ $word }` zum Titel gehört. Schreib `d6 { $word } # door` für die Sichtbarkeit oder `d6 # { $word } door` für den Titel.
dice_in_title = Ich weiß nicht, ob { $word } zum Titel gehört. Setze alle Würfel nach vorn, etwa `d20+5, 2d8 attack`, oder den Titel hinter `#`. Für Vorteil würfle `2d20kh1`.
dice_too_many_rerolling = Das sind zu viele: Höchstens { $limit } Würfel können explodieren oder neu geworfen werden, etwa `{ $limit }d6!`.
