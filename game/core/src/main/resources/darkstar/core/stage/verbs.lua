-- The verbs of a stage's script, which docs/stages.md describes. They check what they are given, and build the tables
-- that become a Stage. Seconds become ticks here.
local compile = ...
local chosen = {select(2, ...)}
local error, ipairs, pairs, type, floor, concat = error, ipairs, pairs, type, math.floor, table.concat
local MOST_ACTS, MOST_CUES, MOST_VOLLEYS, MOST_OPTIONS, MOST_CHOICES = 50, 2000, 100, 4, 9

local result = {name = "A stage", about = "", lives = 3, rank = 0.5, options = {}, volleys = {}, acts = {}}
local act, compiling
local numberOf = {}

local function number(value, name, least, most, usual)
  if value == nil then value = usual end
  if type(value) ~= "number" or not (value >= least and value <= most) then
    error(name .. " must be a number from " .. least .. " to " .. most)
  end
  return value
end

local function whole(...) return floor(number(...)) end
local function ticks(...) return floor(60 * number(...) + 0.5) end

local function text(value, name, longest, usual)
  if value == nil then value = usual end
  if type(value) ~= "string" or #value > longest then
    error(name .. " must be text in quotes, of at most " .. longest .. " bytes")
  end
  return value
end

local function choice(value, name, choices)
  for _, one in ipairs(choices) do
    if value == one then return one end
  end
  error(name .. ' must be one of "' .. concat(choices, '", "') .. '"')
end

local function keys(given, verb, allowed)
  if type(given) ~= "table" then error(verb .. " takes a table, in { }") end
  for key in pairs(given) do choice(key, "each key of " .. verb, allowed) end
  return given
end

local function add(list, item, most, what)
  if #list >= most then error("there may be at most " .. most .. " " .. what) end
  list[#list + 1] = item
end

local function cue(verb, item)
  if not act or compiling then error(verb .. " belongs inside a wave or a phase, and outside any volley") end
  add(act.cues, item, MOST_CUES, "steps in a wave or phase")
end

local function volleyNumber(value, name)
  if not numberOf[value or false] then error(name .. " must come from volley()") end
  return numberOf[value]
end

local function across(value, usual) return number(value, "x", -100, 100, usual) end
local function upwards(value, usual) return number(value, "y", -100, 100, usual) end
local function pickup(value, name) return choice(value, name, {"gem", "power", "life"}) end

function stage(given)
  keys(given, "stage", {"name", "about", "lives", "rank"})
  result.name = text(given.name, "name", 60, result.name)
  result.about = text(given.about, "about", 300, result.about)
  result.lives = whole(given.lives, "lives", 1, 9, result.lives)
  result.rank = number(given.rank, "rank", 0, 1, result.rank)
end

function option(given)
  keys(given, "option", {"name", "choices", "default"})
  if type(given.choices) ~= "table" or #given.choices == 0 then error('choices must be a list, as in {"Easy", "Hard"}') end
  local choices = {}
  for _, name in ipairs(given.choices) do add(choices, text(name, "a choice", 40), MOST_CHOICES, "choices") end
  local usual = whole(given.default, "default", 1, #choices, 1)
  local asked = chosen[#result.options + 1]
  local pick = asked and asked < #choices and asked + 1 or usual
  add(result.options, {name = text(given.name, "name", 40), choices = choices, chosen = pick - 1}, MOST_OPTIONS, "options")
  return pick, choices[pick]
end

function volley(body)
  if type(body) ~= "function" or compiling then error("volley takes a function, and cannot be inside another") end
  compiling = true
  add(result.volleys, compile(body), MOST_VOLLEYS, "volleys")
  compiling = false
  local handle = {}
  numberOf[handle] = #result.volleys - 1
  return handle
end

local function play(given, health, body)
  if act or compiling then error("a wave or phase cannot be inside another, or inside a volley") end
  if type(body) ~= "function" then error("a wave or phase takes a table and then a function") end
  act = {name = text(given.name, "name", 60), health = health, ticks = ticks(given.limit, "limit", 1, 600, 90), cues = {}}
  add(result.acts, act, MOST_ACTS, "waves and phases")
  body()
  act = nil
end

function wave(given, body)
  play(keys(given, "wave", {"name", "limit"}), 0, body)
end

function phase(given, body)
  keys(given, "phase", {"name", "limit", "health"})
  play(given, whole(given.health, "health", 1, 100000), body)
end

function wait(seconds) cue("wait", {cue = "wait", ticks = ticks(seconds, "the time to wait", 0, 600)}) end
function wait_until_clear() cue("wait_until_clear", {cue = "clear"}) end
function cease() cue("cease", {cue = "cease"}) end
function banner(words) cue("banner", {cue = "banner", text = text(words, "a banner", 60)}) end

function wait_for_health(share)
  if act and act.health == 0 then error("wait_for_health belongs in a phase; in a wave the star cannot be hurt") end
  cue("wait_for_health", {cue = "health", share = number(share, "the share of health", 0, 1)})
end

function drone(given)
  keys(given, "drone", {"x", "y", "sway", "health", "stays", "fires", "every", "drops"})
  cue("drone", {
    cue = "drone", x = across(given.x, 0), y = upwards(given.y, 0), sway = number(given.sway, "sway", -50, 50, 0),
    health = whole(given.health, "health", 1, 10000, 10), stays = ticks(given.stays, "stays", 1, 600, 12),
    volley = given.fires ~= nil and volleyNumber(given.fires, "fires") or -1,
    every = ticks(given.every, "every", 0.2, 600, 2), drops = given.drops ~= nil and pickup(given.drops, "drops") or nil})
end

function attack(given)
  keys(given, "attack", {"fires", "every", "x", "y"})
  cue("attack", {
    cue = "attack", volley = volleyNumber(given.fires, "fires"), x = across(given.x, 0), y = upwards(given.y, 0),
    every = given.every ~= nil and ticks(given.every, "every", 0.2, 600) or 0})
end

function drop(given)
  keys(given, "drop", {"kind", "x", "y"})
  cue("drop", {cue = "drop", kind = pickup(given.kind, "kind"), x = across(given.x, 0), y = upwards(given.y, 0)})
end

function say(speaker, words, seconds)
  cue("say", {
    cue = "say", speaker = text(speaker, "the speaker", 40), text = text(words, "what is said", 200),
    ticks = ticks(seconds, "the time that it shows", 1, 60, 5)})
end

function counter(given)
  keys(given, "counter", {"label", "of", "goal"})
  cue("counter", {
    cue = "counter", label = text(given.label, "label", 40), of = choice(given.of, "of", {"drones", "grazes", "pickups"}),
    goal = whole(given.goal, "goal", 0, 100000, 0)})
end

setmetatable(_ENV, {__index = function(_, name)
  error(tostring(name) .. " is not defined; check its spelling, or declare it with local")
end})

return function()
  if #result.acts == 0 then error("the stage is empty; add a wave or a phase") end
  return result
end
