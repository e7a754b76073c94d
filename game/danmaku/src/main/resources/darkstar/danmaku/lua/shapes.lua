-- The shapes. Each takes a bullet's keys beside its own, and any number may be a symbol.
-- each(n, body) records its body once, with a symbol that counts from 0, so a shape is a few steps at any size.
local each, cells, warn = ...
local spawn, change, task, wait, now, sin, cos, target = spawn, change, task, wait, now, sin, cos, target
local abs, atan, deg, floor, max, sqrt = math.abs, math.atan, math.deg, math.floor, math.max, math.sqrt
local GOLDEN_ANGLE = 137.50776405

-- Splits a shape's table into its own settings, with their defaults, and the bullet that is left.
local function split(given, defaults)
  if type(given) ~= "table" then error("a shape takes a table, as in ring{count = 12}") end
  local bullet = {}
  for key, value in pairs(given) do
    if defaults[key] == nil then bullet[key] = value else defaults[key] = value end
  end
  return defaults, bullet
end

-- Fires the bullet with some offsets added to its keys.
local function fire(bullet, offsets)
  local shot = {}
  for key, value in pairs(bullet) do shot[key] = value end
  for key, value in pairs(offsets) do
    if key == "when" and type(shot.when) == "boolean" then
      shot.when = shot.when and value
    elseif key == "when" and shot.when then
      shot.when = math.min(shot.when, value)
    else
      shot[key] = shot[key] and shot[key] + value or value
    end
  end
  spawn(shot)
end

-- Whether a value is a plain number under a limit. A symbol cannot be compared.
local function below(value, limit)
  return type(value) == "number" and value < limit
end

-- The angle and pitch of a vector.
local function direction(x, y, z)
  return now(deg(atan(x, z))), now(deg(atan(y, sqrt(x * x + z * z))))
end

function aimed(given)
  local _, bullet = split(given or {}, {})
  if bullet.aimed == false then warn("aimed{} always aims, so aimed = false is ignored; use spawn{}") end
  bullet.aimed = true
  spawn(bullet)
end

function fan(given)
  local shape, bullet = split(given, {count = 5, spread = 60})
  local gaps = floor(shape.count) - 1
  each(shape.count, function(i)
    fire(bullet, {angle = (i - gaps / 2) * (shape.spread / max(gaps, 1))})
  end)
end

local function circle(count, bullet, twist)
  each(count, function(i) fire(bullet, {angle = twist + i * (360 / floor(count))}) end)
end

function ring(given)
  local shape, bullet = split(given, {count = 16})
  circle(shape.count, bullet, 0)
end

function spiral(given)
  local shape, bullet = split(given, {count = 6, volleys = 20, every = 0.2, twist = 10})
  each(shape.volleys, function(volley)
    circle(shape.count, bullet, volley * shape.twist)
    wait(shape.every)
  end)
end

function sphere(given)
  local shape, bullet = split(given, {count = 200})
  each(shape.count, function(i)
    local height = now(1 - (2 * i + 1) / floor(shape.count))
    fire(bullet, {angle = i * GOLDEN_ANGLE, pitch = deg(atan(height, sqrt(1 - height * height)))})
  end)
end

function cone(given)
  local shape, bullet = split(given, {count = 16, spread = 30, filled = false})
  each(shape.count, function(i)
    if shape.filled then
      fire(bullet, {angle = shape.spread / 2 * sqrt(i / shape.count), roll = i * GOLDEN_ANGLE})
    else
      fire(bullet, {angle = shape.spread / 2, roll = i * (360 / floor(shape.count))})
    end
  end)
end

function helix(given)
  local shape, bullet = split(given, {count = 2, width = 12, volleys = 40, every = 0.1, twist = 20})
  each(shape.volleys, function(volley)
    each(shape.count, function(i)
      fire(bullet, {x = shape.width / 2, roll = volley * shape.twist + i * (360 / floor(shape.count))})
    end)
    wait(shape.every)
  end)
end

-- A disc of bullets in a honeycomb. Those at the edge of the gap are white, so that it is found at a glance.
function wall(given)
  local shape, bullet = split(given, {width = 60, spacing = 3, gap = 8, gap_x = 0, gap_y = 0})
  local edge, pitch = shape.width / 2, shape.spacing * 0.866
  local rows, columns = floor(edge / pitch), floor(edge / shape.spacing)
  local clear = shape.gap / 2 + (bullet.radius or 1)
  local gap_x, gap_y = now(shape.gap_x), now(shape.gap_y)
  local _, rim = split(bullet, {})
  rim.colour = "white"
  each(2 * rows + 1, function(row)
    local y = now((row - rows) * pitch)
    each(2 * columns + 2, function(column)
      local x = now((column - columns - abs(row - rows) % 2 / 2) * shape.spacing)
      local inside = now(edge + 0.01 - sqrt(x * x + y * y))
      local beyond = now(sqrt((x - gap_x) ^ 2 + (y - gap_y) ^ 2) - clear)
      fire(rim, {x = x, y = y, when = math.min(inside, beyond, pitch - beyond)})
      fire(bullet, {x = x, y = y, when = math.min(inside, beyond - pitch)})
    end)
  end)
end

function paint(given)
  local shape, bullet = split(given, {picture = false, text = false, spacing = 2, spread = false, every = 0.1})
  if not (shape.picture or shape.text) then error("paint needs a picture or a text") end
  if shape.picture and shape.text then warn("text is ignored beside a picture; paint them one at a time") end
  if shape.spread and given.spacing then warn("spacing is ignored beside a spread; remove one of them") end
  if given.every and not shape.spread then warn("every is ignored without a spread; give one, or remove it") end
  local rows, width = cells(shape.picture or shape.text, not shape.picture)
  if bullet.aimed == nil then bullet.aimed = true end
  for i = 1, #rows do
    -- Row by row the bottom goes first, so that from above the target the picture is upright.
    local row = shape.spread and #rows + 1 - i or i
    for _, column in ipairs(rows[row]) do
      local across = column - (width - 1) / 2
      if shape.spread then
        fire(bullet, {angle = across * shape.spread / max(width - 1, 1)})
      else
        fire(bullet, {x = across * shape.spacing, y = ((#rows + 1) / 2 - row) * shape.spacing})
      end
    end
    if shape.spread then wait(shape.every) end
  end
end

-- Drags the emitter after a target that has strayed, so that flying away does not leave the pattern behind.
function follow(given)
  local shape, rest = split(given or {}, {slack = 18})
  if next(rest) then error("follow takes only slack") end
  local STEP = 0.1
  task(function()
    local x0, y0, z0 = now(target.x), now(target.y), now(target.z)
    each(120 / STEP, function()
      local x, y, z = now(target.x - x0), now(target.y - y0), now(target.z - z0)
      local angle, pitch = direction(x, y, z)
      change{angle = angle, pitch = pitch, speed = max(0, sqrt(x * x + y * y + z * z) - shape.slack) / STEP}
      wait(STEP)
    end)
  end)
end

-- Watches the target for a moment, and returns the angle and pitch at which a shot meets it if it keeps going.
function lead(given)
  local shape, rest = split(given or {}, {speed = 16, watch = 0.3})
  if next(rest) then error("lead takes only speed and watch") end
  if below(shape.speed, 1e-3) or below(shape.watch, 1e-3) then error("lead's speed and watch must be above 0") end
  local x0, y0, z0 = now(target.x), now(target.y), now(target.z)
  wait(shape.watch)
  local x, y, z = target.x, target.y, target.z
  -- Each round corrects the time of flight for where the last one put the target.
  for round = 1, 4 do
    local watches = now(sqrt(x * x + y * y + z * z) / shape.speed / shape.watch)
    x, y, z = now(target.x + (target.x - x0) * watches), now(target.y + (target.y - y0) * watches),
              now(target.z + (target.z - z0) * watches)
  end
  return direction(x, y, z)
end

-- Fires at where the target is heading, for as long as it is far from its usual place before the emitter.
function snipe(given)
  local shape, bullet = split(given or {}, {beyond = 17, every = 0.8, speed = 40})
  if below(shape.every, 0.1) then error("every must be at least 0.1") end
  local speed, run = shape.speed, bullet.run
  bullet.speed = 0
  bullet.run = function()
    local angle, pitch = lead{speed = speed}
    change{angle = angle, pitch = pitch, speed = speed}
    if run then run() end
  end
  task(function()
    local x0, y0, z0 = now(target.x), now(target.y), now(target.z)
    each(120 / shape.every, function()
      wait(shape.every)
      fire(bullet, {when = sqrt((target.x - x0) ^ 2 + (target.y - y0) ^ 2 + (target.z - z0) ^ 2) - shape.beyond})
    end)
  end)
end

-- A name that was never given a value is nearly always a slip.
setmetatable(_ENV, {__index = function(_, name)
  error(tostring(name) .. " is not defined; check its spelling, or declare it with local")
end})
