package sitetest

// EveryQuestionType is one question of each type, as an agent sends them.
func EveryQuestionType() []Args {
	return []Args{
		{"type": "single", "prompt": "Which gas?", "options": []Args{{"text": "Oxygen", "correct": true}, {"text": "Carbon"}}},
		{"type": "multiple", "prompt": "Which metals?", "options": []Args{{"text": "Iron", "correct": true}, {"text": "Neon"}}},
		{"type": "true_false", "prompt": "Water is dry.", "answer": false},
		{"type": "short_answer", "prompt": "The symbol of gold?", "accepted": []string{"Au"}},
		{"type": "numeric", "prompt": "Freezing point?", "value": 0, "unit": "°C"},
		{"type": "matching", "prompt": "Match.", "pairs": []Args{{"left": "H", "right": "Hydrogen"}, {"left": "O", "right": "Oxygen"}}},
		{"type": "ordering", "prompt": "Lightest first.", "items": []string{"H", "He", "Li"}},
		{"type": "cloze", "prompt": "Salt is [[1]].", "blanks": []Args{{"accepted": []string{"NaCl"}}}},
	}
}
