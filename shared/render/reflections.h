// Reflection probes. Each room that has something shiny in view gets a picture of all round it, blurred once for each
// of a few roughnesses. The pictures are a cache, and are taken again when the level or its light has changed.
#pragma once

#include "render/draws.h"
#include "scene/rooms.h"

namespace corbel {

struct View;

/// Whether it is shiny enough to show a picture.
bool reflectsRoom(const Draw& draw);

class Reflections {
public:
    explicit Reflections(Gl& gl) : gl_(gl) {}

    /// Gives the shiny draws of those views their rooms. Returns six views for each picture that is to be taken now.
    std::vector<View> find(Frame& frame, std::span<View> views);
    /// Draws those, and leaves the pictures bound.
    void draw(Frame& frame, std::span<View> views);
    void setRooms(const Frame& frame, const GlProgram& program, const Draw& draw) const;

private:
    struct Slot {
        Room room;
        std::pair<std::uint64_t, int> revision; ///< Of the scene and its assets, when it was taken.
        long takenAt = -1;
        long usedAt = -1;
    };

    std::vector<Room> roomsOf(const Scene& scene, const Draw& draw);
    /// Of the rooms that are wanted, nearest first, those whose pictures are to be taken now get slots in `due_`.
    void chooseDue(Frame& frame, const std::vector<Room>& wanted);
    void blurInto(Frame& frame, const View& view, int slot);

    Gl& gl_;
    Rooms rooms_;
    std::array<Slot, 16> slots_;
    std::vector<int> due_;
    long frame_ = 0;
    GlTexture faces_{gl_, Unit::Extra, GL_TEXTURE_2D_ARRAY};
    GlTexture depth_{gl_, Unit::Extra};
    GlTexture pictures_{gl_, Unit::Rooms,
                        GL_TEXTURE_2D_ARRAY}; ///< A layer for each slot, and a level for each roughness.
    GlFramebuffer facesFramebuffer_{gl_};
    GlFramebuffer picturesFramebuffer_{gl_};
};

} // namespace corbel
