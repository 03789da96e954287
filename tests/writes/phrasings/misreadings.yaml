# Model-written amendments that must not be misread. A "no" before a pause answers the draft, and removes nothing.
- {say: ["quote Kedai Senja 10 Arabica Gayo", "no, make it 4"], action: create_quotation, has: ["4 × Arabica Gayo"]}
- {say: ["quote Kedai Senja 10 Arabica Gayo", "no, 4"], action: create_quotation, has: ["4 × Arabica Gayo"]}
- {say: ["quote Kedai Senja 10 Arabica Gayo", "nggak, jadi 4 aja"], action: create_quotation, has: ["4 × Arabica Gayo"]}
- {say: ["quote Kedai Senja 10 Arabica Gayo", "no, Arabica Gayo at 200k"], action: create_quotation, has: ["10 × Arabica Gayo", "200000"]}
- {say: ["quote Kedai Senja 10 Arabica Gayo and 2 French Press", "no French Press"], action: create_quotation, has: ["10 × Arabica Gayo", "0 × French Press"]}
