local level = option{name = "Difficulty", choices = {"Easy", "Normal", "Hard"}, default = 2}
-- Best scores are kept by how a stage plays, so the classic run must compile to the same steps and volleys for ever.
local full = option{name = "Run", choices = {"Full", "Classic"}} == 1
stage{name = "The Gauntlet", lives = 3, rank = (level - 1) / 2, bombs = full and 2 or 0, own_guns = full,
      about = full and "Alone, with time running freely. Break the Warden, the Pincers and then the star, on three lives."
              or "The star's five phases on three lives, with no bosses or bombs, and one gun for every ship."}

-- Seconds between volleys are multiplied by this.
local pace = ({1.45, 1.1, 0.85})[level]

-- A full run meets the star with a stronger gun.
local tough = full and 1.6 or 1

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

local function pickets()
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
end

local function warden()
  local hail = volley(function()
    cone{count = 14 + 14 * rank, spread = 44, filled = true, aimed = true, roll = rand(0, 360), speed = 17, colour = "green"}
  end)
  local cannon = volley(function()
    for shot = 1, 3 do
      aimed{speed = 22 + 4 * rank, radius = 1.3, colour = "yellow", shape = "flame"}
      wait(0.2)
    end
  end)
  local ram = volley(function()
    for ring = 1, 3 do
      cone{count = 10 + 8 * ring, spread = 28 * ring, aimed = true, speed = 15, life = 3.5, shape = "gem",
           colour = ring == 2 and "yellow" or "red"}
    end
    aimed{speed = 15, radius = 2, colour = "red"}
  end)
  local bar = volley(function()
    local gap = rand(-8, 8)
    for y = -16, 16, 2 do
      spawn{y = y, speed = 18, life = 3.5, shape = "ring", colour = "green", when = math.abs(y - gap) - (5 - 1.5 * rank)}
    end
  end)

  wave({name = "The Warden", limit = 150}, function()
    music("music_boss")
    sound("siren")
    say("Control", "The Warden guards the way in. If you are cornered, {bomb} drops a bomb.", 6)
    boss({name = "The Warden", model = "warden", size = 10, hue = 12}, function()
      phase({name = "Patrol", health = 300}, function()
        orbit{x = 14, y = 4, every = 11}
        attack{fires = hail, every = 2.2 * pace}
        wait(1)
        attack{fires = cannon, every = 3 * pace, x = -7.5, y = -2}
        wait_for_health(0.5)
        attack{fires = cannon, every = 3 * pace, x = 7.5, y = -2}
      end)
      phase({name = "Charge", health = 380}, function()
        forever(function()
          sound("horn")
          move{from_pilot = true, nearer = 10, over = 1.2}
          attack{fires = ram}
          wait(0.4 * pace)
          move{x = -14, y = 5, over = 1.3}
          attack{fires = hail}
          wait(0.8 * pace)
          sound("horn")
          move{from_pilot = true, nearer = 10, over = 1.2}
          attack{fires = ram}
          wait(0.4 * pace)
          move{x = 14, y = -5, over = 1.3}
          attack{fires = hail}
          wait(0.8 * pace)
        end)
      end)
      phase({name = "Fence", health = 360}, function()
        drop{kind = "bomb"}
        move{over = 0.6}
        orbit{x = 21, every = 9}
        attack{fires = bar, every = 0.35 * pace}
        attack{fires = cannon, every = 2.4 * pace}
      end)
    end)
    on("bomb", function() say("The Warden", "Noise. Nothing more.", 2.5) end)
    on("boss_down", function()
      music()
      drop{kind = "gem"}
    end)
  end)
end

local function pincers()
  local sleet = volley(function()
    cone{count = 9 + 6 * rank, spread = 26, aimed = true, roll = rand(0, 360), speed = 17, spin = 40, life = 3.5,
         shape = "star", colour = "yellow"}
    aimed{speed = 17, colour = "yellow"}
  end)
  local thorns = volley(function()
    fan{count = 7, spread = 40, aimed = true, roll = rand(0, 180), speed = 19 + 3 * rank, shape = "gem", colour = "pink"}
  end)
  local coil = volley(function()
    helix{count = 3, width = 16, volleys = 10, every = 0.12, twist = 16, aimed = true, speed = 18, life = 3.5, colour = "green"}
  end)

  local function pincer(name, side, hue, first, second)
    boss({name = name, model = "pincer", size = 6.5, hue = hue, x = 13 * side}, function()
      phase({name = "Circle", health = 240}, function()
        orbit{x = 6 * side, y = 7 * side, every = 7}
        wait(side > 0 and 1.2 * pace or 0)
        attack{fires = first, every = 2.4 * pace}
      end)
      phase({name = "Cross", health = 300}, function()
        forever(function()
          move{x = -17 * side, y = 7 * side, over = 2.2}
          attack{fires = second}
          wait(pace)
          move{x = 17 * side, y = 7 * side, over = 2.2}
          attack{fires = second}
          wait(pace)
        end)
        attack{fires = first, every = 3.2 * pace}
      end)
      once("boss_down", function()
        sound("horn")
        banner(name .. " is enraged")
        wait(1.5)
        attack{fires = stream, every = 2.2 * pace}
      end)
    end)
  end

  wave({name = "The Pincers", limit = 150}, function()
    music("music_boss")
    sound("siren")
    say("Control", "Two of them. Wear both down: when one dies, the other takes it badly.", 6)
    pincer("Castor", -1, 45, sleet, coil)
    pincer("Pollux", 1, 320, thorns, lance)
    wait_until_clear()
    music()
    drop{kind = "bomb", x = -4}
    drop{kind = "life", x = 4}
  end)
end

if full then
  once("life_lost", function()
    say("Control", "A new ship, with new bombs. When there is no way out, {bomb} makes one.", 4)
  end)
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

if full then
  warden()
  pickets()
  pincers()
end

phase({name = "Embers", health = 700 * tough}, function()
  say("Control", "The star is open. Its eye takes triple damage, so follow it.")
  attack{fires = sparks, every = 2.4 * pace}
  wait(2)
  attack{fires = stream, every = 3 * pace, x = -14, y = 8}
  wait_for_health(0.5)
  attack{fires = stream, every = 3.4 * pace, x = 14, y = -8}
end)

phase({name = "Gates", health = 850 * tough}, function()
  say("Control", "Walls. Each has one hole, rimmed in white.")
  attack{fires = gate, every = 2.6 * pace}
  wait_for_health(0.5)
  drop{kind = "gem"}
  attack{fires = dart, every = 2 * pace, y = 14}
end)

if not full then pickets() end

phase({name = "Lances", health = 1100 * tough}, function()
  say("Control", "Lasers show a thin line first. Be elsewhere when it burns.")
  attack{fires = lance, every = 2.2 * pace}
  attack{fires = sparks, every = 4.5 * pace}
  wait_for_health(0.55)
  cease()
  banner("The harrow")
  wait(1.5)
  attack{fires = harrow, every = 3.6 * pace}
end)

phase({name = "Pinwheel", health = 1200 * tough}, function()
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
  pair(19, -7, noose, full and "bomb" or "power")
  wait(1.5)
  pair(11, 9, stream)
  drone{sway = 14, fires = trident, every = 1.6 * pace, health = 60, stays = 18, drops = "life"}
end)

phase({name = "Nova", health = 1700 * tough}, function()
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
