local level = option{name = "Difficulty", choices = {"Easy", "Hard"}}
stage{name = "Pest control", lives = 3, rank = level - 1}

local dart = volley(function() aimed{speed = 18} end)
local hoop = volley(function() cone{count = 20 + 20 * rank, spread = 24, aimed = true} end)

wave({name = "Pests"}, function()
  say("Control", "Hold {fire} to shoot.")
  counter{label = "Pests", of = "drones", goal = 3}
  for i = -1, 1 do
    drone{x = 14 * i, fires = dart}
    wait(0.5)
  end
  wait_until_clear()
  drop{kind = "power"}
end)

phase({name = "The nest", health = 300}, function()
  attack{fires = hoop, every = 2}
  wait_for_health(0.5)
  banner("It is angry")
  attack{fires = dart, every = 1, x = 10}
end)
