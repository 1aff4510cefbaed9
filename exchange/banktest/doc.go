// Package banktest tests GIFT, Aiken and Moodle XML together, since they share their meaning.
package banktest
