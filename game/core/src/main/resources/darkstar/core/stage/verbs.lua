-- The verbs of a stage's script, which docs/modders/stages.md describes. They check what they are given, and build the tables
-- that become a Stage. Seconds become ticks here.
local compile = ...
local chosen = {select(2, ...)}
local error, ipairs, pairs, type, floor, concat = error, ipairs, pairs, type, math.floor, table.concat
local MOST_ACTS, MOST_CUES, MOST_VOLLEYS, MOST_OPTIONS, MOST_CHOICES = 50, 2000, 100, 4, 9
local MOST_BOSSES, MOST_BOSS_PHASES = 12, 8

local result = {name = "A stage", about = "", lives = 3, rank = 0.5, options = {}, volleys = {}, acts = {}}
-- What is being written: the act, the boss within it, the list that steps go to, and the verb that opened that list.
local act, actSteps, bossNumbers, ownBoss, steps, within, compiling
-- Reactions that were set outside any act, and so go into every later one; and those that name a boss.
local standing, standingSteps, naming = {}, 0, {}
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
  if not steps or compiling then error(verb .. " belongs inside a wave or a phase, and outside any volley") end
  actSteps = actSteps + 1
  if actSteps > MOST_CUES then error("there may be at most " .. MOST_CUES .. " steps in a wave or phase") end
  steps[#steps + 1] = item
end

-- Runs a function whose steps go to a list of their own.
local function record(verb, list, body)
  if type(body) ~= "function" then error(verb .. " takes a function last, as in function() ... end") end
  local outerSteps, outerVerb = steps, within
  steps, within = list, verb
  body()
  steps, within = outerSteps, outerVerb
end

local function flag(value, name)
  if value ~= nil and type(value) ~= "boolean" then error(name .. " must be true or false") end
  return value
end

local function volleyNumber(value, name)
  if not numberOf[value or false] then error(name .. " must come from volley()") end
  return numberOf[value]
end

local function across(value, usual) return number(value, "x", -100, 100, usual) end
local function upwards(value, usual) return number(value, "y", -100, 100, usual) end
local function pickup(value, name) return choice(value, name, {"gem", "power", "life", "bomb"}) end

function stage(given)
  keys(given, "stage", {"name", "about", "lives", "rank", "bombs", "own_guns"})
  result.name = text(given.name, "name", 60, result.name)
  result.about = text(given.about, "about", 300, result.about)
  result.lives = whole(given.lives, "lives", 1, 9, result.lives)
  result.rank = number(given.rank, "rank", 0, 1, result.rank)
  result.bombs = whole(given.bombs, "bombs", 0, 9, result.bombs or 0)
  if flag(given.own_guns, "own_guns") ~= nil then result.own_guns = given.own_guns end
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
  if steps or compiling then error("a wave or phase cannot be inside another, or inside a volley") end
  if type(body) ~= "function" then error("a wave or phase takes a table and then a function") end
  act = {name = text(given.name, "name", 60), health = health, ticks = ticks(given.limit, "limit", 1, 600, 90), cues = {}}
  add(result.acts, act, MOST_ACTS, "waves and phases")
  actSteps, bossNumbers, naming = standingSteps, {}, {}
  for i, reaction in ipairs(standing) do act.cues[i] = reaction end
  record("act", act.cues, body)
  for _, named in ipairs(naming) do
    named.reaction.boss = bossNumbers[named.name]
      or error('a reaction names the boss "' .. named.name .. '", but "' .. act.name .. '" has no boss of that name')
  end
  act = nil
end

function wave(given, body)
  play(keys(given, "wave", {"name", "limit"}), 0, body)
end

local function bossPhase(given, body)
  if within ~= "boss" or compiling then error("a boss's phase belongs directly inside the boss") end
  keys(given, "a boss's phase", {"name", "health"})
  local own = {name = text(given.name, "name", 40), health = whole(given.health, "health", 1, 100000), cues = {}}
  add(ownBoss.phases, own, MOST_BOSS_PHASES, "phases of a boss")
  record("phase", own.cues, body)
end

function phase(given, body)
  if ownBoss then return bossPhase(given, body) end
  keys(given, "phase", {"name", "limit", "health"})
  play(given, whole(given.health, "health", 1, 100000), body)
end

function wait(seconds) cue("wait", {cue = "wait", ticks = ticks(seconds, "the time to wait", 0, 600)}) end
function wait_until_clear() cue("wait_until_clear", {cue = "clear"}) end
function cease() cue("cease", {cue = "cease"}) end
function banner(words) cue("banner", {cue = "banner", text = text(words, "a banner", 60)}) end

function wait_for_health(share)
  if act and act.health == 0 and not ownBoss then error("wait_for_health belongs in a phase; in a wave the star cannot be hurt") end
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

function sound(name) cue("sound", {cue = "sound", name = text(name, "a sound's name", 90)}) end
function music(name) cue("music", {cue = "music", name = text(name, "a track's name", 90, "")}) end

function boss(given, body)
  if within ~= "act" then error("boss belongs directly inside a wave or a phase; to follow another, put it after wait_until_clear()") end
  keys(given, "boss", {"name", "model", "size", "hue", "x", "y"})
  ownBoss = {
    cue = "boss", name = text(given.name, "name", 40), model = text(given.model, "model", 90),
    size = number(given.size, "size", 2, 12, 7), hue = whole(given.hue, "hue", 0, 360, 10),
    x = across(given.x, 0), y = upwards(given.y, 0), cues = {}, phases = {}}
  if bossNumbers[ownBoss.name] then error('another boss here is called "' .. ownBoss.name .. '"; rename one') end
  add(bossNumbers, ownBoss, MOST_BOSSES, "bosses in a wave or phase")
  bossNumbers[ownBoss.name] = #bossNumbers
  cue("boss", ownBoss)
  record("boss", ownBoss.cues, body)
  if #ownBoss.phases == 0 then error('"' .. ownBoss.name .. '" has no phase; add phase({name = "...", health = 300}, function() ... end)') end
  ownBoss = nil
end

function move(given)
  if not ownBoss then error("move belongs inside a boss") end
  keys(given, "move", {"x", "y", "nearer", "from_pilot", "over"})
  local over = ticks(given.over, "over", 0.1, 600, 1.5)
  cue("move", {
    cue = "move", x = across(given.x, 0), y = upwards(given.y, 0), nearer = number(given.nearer, "nearer", 0, 20, 0),
    from_pilot = flag(given.from_pilot, "from_pilot"), ticks = over})
  cue("move", {cue = "wait", ticks = over})
end

function orbit(given)
  if not ownBoss then error("orbit belongs inside a boss") end
  keys(given, "orbit", {"x", "y", "every"})
  cue("orbit", {cue = "orbit", x = across(given.x, 0), y = upwards(given.y, 0), ticks = ticks(given.every, "every", 1, 600, 8)})
end

function forever(body)
  if within == "forever" then error("forever cannot be inside another; put them one after the other") end
  local loop = {cue = "forever", cues = {}}
  cue("forever", loop)
  record("forever", loop.cues, body)
end

local function react(verb, once, event, name, body)
  if body == nil then name, body = nil, name end
  if within == "on" or within == "once" or within == "forever" then error(verb .. " cannot be inside " .. within) end
  local reaction = {
    cue = "on", event = choice(event, "the event", {"boss_down", "drone_down", "life_lost", "bomb"}), once = once, cues = {}}
  if name ~= nil then
    if event ~= "boss_down" or not act then error('only "boss_down" can name a boss, and only inside its wave or phase') end
    if ownBoss and name == ownBoss.name then error("a boss cannot react to its own death; put this after the boss, outside it") end
    naming[#naming + 1] = {reaction = reaction, name = text(name, "the boss's name", 40)}
  end
  if act then
    cue(verb, reaction)
    record(verb, reaction.cues, body)
  else
    steps, actSteps = standing, standingSteps
    cue(verb, reaction)
    record(verb, reaction.cues, body)
    steps, standingSteps = nil, actSteps
  end
end

function on(event, name, body) react("on", false, event, name, body) end
function once(event, name, body) react("once", true, event, name, body) end

setmetatable(_ENV, {__index = function(_, name)
  error(tostring(name) .. " is not defined; check its spelling, or declare it with local")
end})

return function()
  if #result.acts == 0 then error("the stage is empty; add a wave or a phase") end
  return result
end
