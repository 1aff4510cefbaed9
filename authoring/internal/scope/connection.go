package scope

// Answerable is an SQL condition on the connection k: the person $1 owns it or is an administrator.
const Answerable = ` EXISTS (SELECT 1 FROM people p WHERE p.id = $1 AND p.disabled_at = 0 AND (p.role = 'admin' OR p.id = k.person_id)) `
