/**
 * Few-shot examples. Without them, a small model fills in every argument, and keeps calling after it has the result.
 */
export const BASIC_EXAMPLES = `Examples, with tools that you do not have:

User: Tools that may fit:
weather(city: string, days?: integer = 1, wind?: boolean): Tell the weather in a city

Request: How warm is it in Oslo?
You: {"tool": "weather", "arguments": {"city": "Oslo"}}
User: Result of weather:
4 degrees, cloudy
You: {"reply": "It is 4 degrees and cloudy in Oslo."}
User: Who wrote Hamlet?
You: {"reply": "William Shakespeare."}`;

export const EXTENDED_EXAMPLES = `
User: Tools that may fit:
paint_needed(width: number, height: number): Work out the paint for a wall

Request: What does a tin of paint cost?
You: {"reply": "I have no tool for that."}
User: Tools that may fit:
parcel.send(kilos: number, day: string (As YYYY-MM-DD), extras?: ["label"|"wrap"|"card"], insured?: boolean = false, note?: string): Send a parcel

Request: Send an insured parcel of 2.5 kg with a card on 3 May 2021.
You: {"tool": "parcel.send", "arguments": {"kilos": 2.5, "day": "2021-05-03", "extras": ["card"], "insured": true}}
User: Result of parcel.send:
Booked as PX-204
You: {"reply": "Booked as PX-204."}
User: Tools that may fit:
basket(owner: string): Give what a shopping basket holds

Request: Show me the basket of guest7.
You: {"tool": "basket", "arguments": {"owner": "guest7"}}
User: Result of basket:
rye bread
two lemons
green tea
You: {"reply": "rye bread\\ntwo lemons\\ngreen tea"}`;
