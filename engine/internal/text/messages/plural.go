package messages

import "strings"

// pluralRules are CLDR's for whole numbers. Its full tables would not fit in the wasm.
var pluralRules = [...]struct {
	languages string
	rule      func(n int) string
}{
	{" id ja ko ms th vi zh ", func(int) string { return "other" }},
	{" bn fa hi ", func(n int) string { return category(n <= 1, false, false) }},
	{" fr pt ", func(n int) string { return category(n <= 1, false, n%1e6 == 0) }},
	{" ca es it pt-pt ", func(n int) string { return category(n == 1, false, n > 0 && n%1e6 == 0) }},
	{" cs sk ", func(n int) string { return category(n == 1, n >= 2 && n <= 4, false) }},
	{" pl ", func(n int) string { return category(n == 1, endsIn(n, 2, 4), true) }},
	{" be ru uk ", func(n int) string { return category(endsIn(n, 1, 1), endsIn(n, 2, 4), true) }},
	{" bs hr sr ", func(n int) string { return category(endsIn(n, 1, 1), endsIn(n, 2, 4), false) }},
	{" lt ", func(n int) string { return category(endsIn(n, 1, 1), endsIn(n, 2, 9), false) }},
	{" ro ", func(n int) string { return category(n == 1, n == 0 || n%100 >= 1 && n%100 <= 19, false) }},
	{" ar ", func(n int) string {
		if n <= 2 {
			return [...]string{"zero", "one", "two"}[n]
		}
		return category(false, n%100 >= 3 && n%100 <= 10, n%100 >= 11)
	}},
}

// endsIn reports whether n's last digit is in a range, the teens aside.
func endsIn(n, low, high int) bool { return n%10 >= low && n%10 <= high && n%100/10 != 1 }

func category(one, few, many bool) string {
	switch {
	case one:
		return "one"
	case few:
		return "few"
	case many:
		return "many"
	}
	return "other"
}

// pluralRule returns a language's rule. One that is not listed counts as English does.
func pluralRule(tag string) func(n int) string {
	tag = strings.ToLower(tag)
	base, _, _ := strings.Cut(tag, "-")
	for _, name := range []string{tag, base} {
		for _, it := range pluralRules {
			if strings.Contains(it.languages, " "+name+" ") {
				return it.rule
			}
		}
	}
	return func(n int) string { return category(n == 1, false, false) }
}
