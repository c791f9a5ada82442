dice_too_many_faces = Trop de faces à afficher. Le CSV de /history les contient toutes.
dice_explosion_limit = Un dé explose au plus { $limit } fois, et l'un de ceux-ci aurait continué.

dice_examples = Essayez `2d6+2`, `d66`, `4d6kh3`, `2d6*10`, ou `6x 2d3` pour répéter.
dice_too_long = Les dés et le titre sont limités à { $limit } caractères chacun. { $examples }
dice_no_dice = Chaque jet doit contenir des dés. { $examples }
dice_unexpected = Je ne comprends pas { $word } à cet endroit. Reliez les termes par `+`, `-`, `*` ou `/`, et mettez le titre après `#`. { $examples } Un jet de compétence s'écrit `/roll B C`.
dice_unfinished = { $word } est incomplet. { $examples } Un jet de compétence s'écrit `/roll B C`.
dice_repeat_or_times = Je ne sais pas si { $word } répète ou multiplie. Répétez avec `{ $times }x 2d6`, et multipliez avec `2d6*{ $times }`.
dice_zero = { $word } ne lance rien : nombres de dés et de faces commencent à 1. { $examples }
dice_number_too_large = { $word } est trop grand : la limite est de { $limit }. { $examples }
dice_bad_keep = { $word } doit garder au moins un dé, et pas plus qu'il n'en lance, comme dans `4d6kh3`. Les dés explosifs peuvent être gardés, mais pas écartés.
dice_too_many_dice = C'est trop : la limite est de { $limit } dés en tout, comme dans `10x 100d6`.
dice_too_many_sums = C'est trop : la limite est de { $limit } totaux, comme dans `{ $limit }x 2d6`.
dice_two_titles = Il y a deux titres. Gardez-en un, comme dans `2d6 # fuel`.
dice_two_audiences = Il y a deux visibilités. Gardez-en une, comme dans `2d6 secret`.
dice_two_readings = Les bots de dés lisent { $word } de deux façons. Terminez par { $one } ou par { $other }, selon votre intention.
dice_explode_or_count = { $word } peut signifier que ces faces explosent, ou qu'on les compte. Pour les compter, mettez le `!` à la fin, comme dans `6d6>=5!`. Ici, seule la plus haute face explose, comme dans `d6!`.
dice_bad_faces = { $word } désigne une face que le dé n'a pas, ou relancerait sans fin. Une comparaison porte sur chaque dé, pas sur le total : `6d6>=5` compte les dés à 5 ou plus. `4d6r1` relance chaque 1.
dice_division_by_zero = On ne divise pas par 0. Essayez `3d6/2`.
dice_unclosed_bracket = Une parenthèse n'est pas fermée. Essayez `(2d6+3)*2`.
dice_brackets_too_deep = Parenthèses et divisions s'imbriquent sur { $limit } niveaux au plus. Essayez `(2d6+3)*2`.
dice_total_too_large = Le total pourrait dépasser 15 chiffres. { $examples }
dice_audience_or_title = Je ne sais pas si `{ $word }` fait partie du titre. Écrivez `d6 { $word } # door` pour la visibilité, ou `d6 # { $word } door` pour le titre.
dice_in_title = Je ne sais pas si { $word } fait partie du titre. Mettez tous les dés d'abord, comme dans `d20+5, 2d8 attack`, ou le titre après `#`. Pour un avantage, lancez `2d20kh1`.
dice_too_many_rerolling = C'est trop : au plus { $limit } dés peuvent exploser ou être relancés, comme dans `{ $limit }d6!`.
