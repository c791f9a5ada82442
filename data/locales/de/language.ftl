## The language's own name, and how it writes numbers.

language_name = Deutsch
number_decimal = { $whole },{ $fraction }
number_thousands = { $thousands }.{ $rest }
number_percent = { $number }{"\u00a0"}%
number_dollars = { $amount }{"\u00a0"}$
colon = :
