local level = option{name = "Difficulty", choices = {"Easy", "Normal", "Hard"}, default = 2}
stage{name = "The Gauntlet", lives = 3, rank = (level - 1) / 2,
      about = "Alone against the star, with time running freely. Break its five phases on three lives."}

-- Seconds between volleys are multiplied by this.
local pace = ({1.45, 1.1, 0.85})[level]

-- Volleys. The ship is about 45 ahead of whatever fires, and at most 24 to a side and 14 up or down.

local dart = volley(function()
  aimed{speed = 17 + 6 * rank, colour = "orange", shape = "gem"}
end)

local trident = volley(function()
  fan{count = 3, spread = 16, aimed = true, roll = rand(0, 180), speed = 17 + 5 * rank, colour = "yellow", shape = "gem"}
end)

local noose = volley(function()
  cone{count = 12, spread = 20, aimed = true, speed = 16 + 4 * rank, colour = "green", shape = "ring"}
  aimed{speed = 16 + 4 * rank, radius = 1.4, colour = "green"}
end)

local sparks = volley(function()
  cone{count = 40 + 40 * rank, spread = 66, filled = true, roll = rand(0, 360), speed = 15, radius = 0.9,
       shape = "star", colour = "orange"}
end)

local stream = volley(function()
  for shot = 1, 5 do
    aimed{speed = 24, shape = "flame", colour = "red"}
    wait(0.12)
  end
end)

local gate = volley(function()
  wall{width = 62, spacing = 3, gap = 13 - 4 * rank, gap_x = rand(-13, 13), gap_y = rand(-7, 7), speed = 15,
       life = 4, colour = "blue"}
end)

local lance = volley(function()
  laser{aimed = true, radius = 2, warning = 1.2 - 0.4 * rank, life = 0.5, colour = "white"}
  for beam = 1, 5 do
    laser{aimed = true, angle = 13, roll = 72 * beam, spin = 50, radius = 0.6, warning = 1.2 - 0.4 * rank, life = 0.5,
          colour = "pink"}
  end
end)

local harrow = volley(function()
  local gap = rand(-8, 8)
  for y = -15, 15, 2.5 do
    local clear = math.abs(y - gap) - (5 - 1.5 * rank)
    laser{y = y, angle = -30, turn = 26, radius = 0.5, length = 75, warning = 1.2, life = 2.3, colour = "red", when = clear}
  end
end)

local pinwheel = volley(function()
  pattern{duration = 6}
  local start = rand(0, 360)
  loop(now(8), function(step)
    for arm = 1, 4 do
      loop(now(11), function(out)
        spawn{angle = 3 * out, roll = start + 90 * arm + 22 * step + 3 * out, speed = 16, life = 4, shape = "cog",
              colour = arm % 2 == 0 and "pink" or "yellow"}
      end)
    end
    wait(0.75 - 0.2 * rank)
  end)
end)

local ripples = volley(function()
  local first = rand(2, 6)
  for ring = 0, 3 do
    cone{count = 14 + 26 * ring, spread = 2 * (first + 9 * ring), speed = 18, life = 4, shape = "flame",
         colour = ring % 2 == 0 and "red" or "yellow"}
  end
end)

local function pair(x, y, fires, drops)
  drone{x = -x, y = y, sway = 3, fires = fires, every = 2 * pace, health = 12}
  drone{x = x, y = y, sway = -3, fires = fires, every = 2.3 * pace, health = 12, drops = drops}
end

wave({name = "Scouts"}, function()
  say("Control", "Fly with {forward} {left} {backward} {right}, and hold {fire} to shoot. Put your sight on a drone.", 6)
  counter{label = "Scouts", of = "drones", goal = 7}
  wait(1.5)
  drone{x = 10, y = 4, health = 10, drops = "gem", stays = 20}
  wait_until_clear()
  say("Control", "Only your white core can be hit. Hold {focus} to fly finely, and shave bullets for score.", 6)
  pair(14, -5, dart, "gem")
  wait_until_clear()
  pair(18, 7, dart)
  wait(1.5)
  pair(7, -8, dart, "power")
end)

phase({name = "Embers", health = 700}, function()
  say("Control", "The star is open. Its eye takes triple damage, so follow it.")
  attack{fires = sparks, every = 2.4 * pace}
  wait(2)
  attack{fires = stream, every = 3 * pace, x = -14, y = 8}
  wait_for_health(0.5)
  attack{fires = stream, every = 3.4 * pace, x = 14, y = -8}
end)

phase({name = "Gates", health = 850}, function()
  say("Control", "Walls. Each has one hole, rimmed in white.")
  attack{fires = gate, every = 2.6 * pace}
  wait_for_health(0.5)
  drop{kind = "gem"}
  attack{fires = dart, every = 2 * pace, y = 14}
end)

wave({name = "Pickets"}, function()
  counter{label = "Pickets", of = "drones", goal = 8}
  for i = 1, 4 do
    drone{x = 12 * i - 30, y = i % 2 == 0 and 8 or -8, fires = trident, every = 2.6 * pace, health = 18,
          drops = i == 3 and "power" or nil}
    wait(0.6)
  end
  wait_until_clear()
  pair(16, 0, noose, "gem")
  wait(2.5)
  pair(6, 9, trident, "gem")
end)

phase({name = "Lances", health = 1100}, function()
  say("Control", "Lasers show a thin line first. Be elsewhere when it burns.")
  attack{fires = lance, every = 2.2 * pace}
  attack{fires = sparks, every = 4.5 * pace}
  wait_for_health(0.55)
  cease()
  banner("The harrow")
  wait(1.5)
  attack{fires = harrow, every = 3.6 * pace}
end)

phase({name = "Pinwheel", health = 1200}, function()
  counter{label = "Grazes in this phase:", of = "grazes"}
  attack{fires = pinwheel, every = 6}
  wait_for_health(0.6)
  pair(17, 8, dart, "gem")
  wait_for_health(0.3)
  pair(12, -9, dart, "gem")
end)

wave({name = "Last guard"}, function()
  say("Control", "One of these carries a spare ship. The star has one phase left.")
  counter{label = "Guards", of = "drones", goal = 5}
  pair(19, -7, noose, "power")
  wait(1.5)
  pair(11, 9, stream)
  drone{sway = 14, fires = trident, every = 1.6 * pace, health = 60, stays = 18, drops = "life"}
end)

phase({name = "Nova", health = 1700}, function()
  attack{fires = ripples, every = 1.9 * pace}
  wait_for_health(0.66)
  attack{fires = lance, every = 3.2 * pace}
  wait_for_health(0.33)
  cease()
  banner("It is collapsing")
  say("Control", "Stay on the eye. Finish it!")
  wait(2)
  attack{fires = gate, every = 2.5 * pace}
  attack{fires = stream, every = 3.7 * pace, y = -14}
end)
