stage{name = "The hive", about = "Bosses, events and bombs.", lives = 5, rank = 0.25, bombs = 3, own_guns = true}

local dart = volley(function() aimed{speed = 18} end)
local hoop = volley(function() cone{count = 12, spread = 24, aimed = true} end)

on("bomb", function() banner("Boom") end)

wave({name = "The queen", limit = 40}, function()
  music("music_boss")
  drone{x = 8, fires = dart, health = 4}
  once("drone_down", function() drop{kind = "power"} end)
  boss({name = "Queen", model = "pincer", size = 6, hue = 120, x = 0, y = 2}, function()
    phase({name = "Dance", health = 70}, function()
      orbit{x = 6, y = 2, every = 6}
      attack{fires = dart, every = 1}
      wait_for_health(0.5)
      cease()
    end)
    phase({name = "Sting", health = 70}, function()
      forever(function()
        move{from_pilot = true, nearer = 8, over = 1}
        attack{fires = hoop}
        move{y = 6}
      end)
    end)
  end)
  on("boss_down", "Queen", function() drop{kind = "bomb"} end)
  on("life_lost", function() say("Control", "Careful.", 1) end)
end)

phase({name = "The nest", health = 80, limit = 20}, function()
  attack{fires = hoop, every = 2}
end)
