## The language's own name, and how it writes numbers.

language_name = Svenska
number_decimal = { $whole },{ $fraction }
number_thousands = { $thousands }{"\u00a0"}{ $rest }
number_percent = { $number }{"\u00a0"}%
number_dollars = { $amount }{"\u00a0"}$
colon = :
