-- Draws the game's bunny 10,000 times as LÖVE does it best: one SpriteBatch, on a 640x360 canvas scaled once.
-- Arguments: the sheet, then x y w h for each frame, cut down to its visible pixels. Prints milliseconds a frame.

local sprites, warm_up, frames = 10000, 5, 60

function love.run()
    local arguments = love.arg.parseGameArguments(arg)
    love.window.setMode(1280, 720, {vsync = 0})
    love.graphics.setDefaultFilter("nearest")
    local file = assert(io.open(arguments[1], "rb"))
    local image = love.graphics.newImage(love.filesystem.newFileData(file:read("*a"), "sheet.png"))
    local quads = {}
    for at = 2, #arguments, 4 do
        quads[#quads + 1] = love.graphics.newQuad(arguments[at], arguments[at + 1], arguments[at + 2],
            arguments[at + 3], image:getDimensions())
    end
    local batch = love.graphics.newSpriteBatch(image, sprites, "stream")
    local canvas = love.graphics.newCanvas(640, 360)
    local xs, ys = {}, {}
    for index = 1, sprites do xs[index], ys[index] = love.math.random(0, 616), love.math.random(8, 328) end

    local start
    for frame = 1, warm_up + frames do
        if frame == warm_up + 1 then start = love.timer.getTime() end
        love.event.pump()
        batch:clear()
        for index = 1, sprites do batch:add(quads[index % #quads + 1], xs[index] + frame % 4, ys[index]) end
        love.graphics.setCanvas(canvas)
        love.graphics.clear(0.2, 0.5, 0.2)
        love.graphics.draw(batch)
        love.graphics.setCanvas()
        love.graphics.draw(canvas, 0, 0, 0, 2)
        love.graphics.present()
    end
    print(1000 * (love.timer.getTime() - start) / frames)
    return function() return 0 end
end
