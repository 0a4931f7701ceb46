#pragma once
// Each kind of shader declares the settings that it responds to. A variant is a kind with values for just those, so
// changing any other setting leaves it as it is. In GLSL a setting is a macro, such as CUT_OUT.

#include "assets/rain.h"
#include "core/result.h"
#include "geometry/patch.h"
#include "scene/overlay.h"

#include <QStringList>

#include <array>

namespace corbel {

enum class Setting {
    Geometry, ///< A Geometry.
    View,     ///< A SurfaceView.
    Bump,
    Parallax,
    Specular, ///< A Highlights.
    Glow,     ///< A Glowing.
    Detail,
    CutOut, ///< An Alpha.
    Mirror,
    Lights,     ///< A LightCount.
    CubeLights, ///< Whether some shine all round.
    FlatLights, ///< Whether some shine one way.
    Shadows,    ///< A ShadowFilter.
    Projectors,
    Drops,
    Refraction,
    Blur,
    Halos,
    Shine,
    Hiding,    ///< Whether the editor hides cells, or all above some height.
    Coat,      ///< A Coating.
    Inside,    ///< Whether the backs of faces show, in the colour of the background.
    Paint,     ///< Whether a model's vertex colours and second texture coordinates are read.
    Output,    ///< An Output.
    Air,       ///< An Air.
    Flicker,   ///< Whether the light page has those of flickering lamps under it.
    Rooms,     ///< Whether it reflects the pictures of rooms.
    KeyLights, ///< A KeyLighting.
    Sky,       ///< A SkyLook.
    Edges,     ///< Whether the finishing pass smooths them.
    Bloom,
    Shafts,
    Depth, ///< Whether it hands the depth on, for the overlay.
};
inline constexpr int settingCount = static_cast<int>(Setting::Depth) + 1;

// common.glsl has names for the same numbers.
/// A prop is a model with a lightmap.
enum class Geometry { Level, Model, Patch, Prop };
enum class Coating { None, Coat, Decal };
/// What a pixel gets: light as it is, or the colour that a screen shows for it.
enum class Output { Linear, Plain, Filmic, FalseColour };
enum class Air { Clear, Fog, Mist, Water };
/// Whether a draw is lit by key lights, or has their light in its page and gets only the shadows of what moves.
enum class KeyLighting { None, Lit, Shadowed };
enum class SkyLook { Plain, Panorama, Physical };
enum class SurfaceView { Lit, FullBright, Texels, Weights };
enum class Highlights { None, Even, Mapped, Physical };
enum class Glowing { None, Even, Mapped };
/// What blends is drawn twice: where it is opaque, as a cut-out, and then the rest over what lies behind it.
enum class Alpha { Ignored, CutOut, Blended };
/// Up to uniformLights are a few, and go into uniforms. More go into a table.
enum class LightCount { None, One, Few, Many };
enum class ShadowFilter { None, Hardware, Wide };
inline constexpr int uniformLights = 16; ///< lights.glsl agrees.

class ShaderSettings {
public:
    int operator[](Setting setting) const { return levels_[static_cast<int>(setting)]; }
    template <typename Level>
    ShaderSettings with(Setting setting, Level level) const {
        ShaderSettings changed = *this;
        changed.levels_[static_cast<int>(setting)] = static_cast<std::uint8_t>(level);
        return changed;
    }
    /// The two must not both have a value for one setting.
    ShaderSettings operator|(ShaderSettings other) const {
        for (int index = 0; index < settingCount; ++index) {
            other.levels_[index] |= levels_[index];
        }
        return other;
    }
    auto operator<=>(const ShaderSettings&) const = default;

private:
    std::array<std::uint8_t, settingCount> levels_{};
};

enum class ShaderKind {
    Surface,
    Glass,
    Rain,
    Water,
    Caster,
    GlassBack,
    Sky,
    Particle,
    Figure,
    GroundShadow,
    ShotMark,
    RoomBlur,
    BloomBlur,
    Shafts,
    Finish,
    Overlay
};

struct Variant {
    explicit Variant(ShaderKind of, ShaderSettings wanted = {});

    /// Such as "surface BUMP=1 LIGHTS=2".
    QString name() const;
    auto operator<=>(const Variant&) const = default;

    ShaderKind kind;
    ShaderSettings settings;
};

struct ShaderSource {
    /// Each file is taken from the first of `folders` that has it. `#include "NAME"` brings in another.
    static Result<ShaderSource> of(const Variant& variant, const QStringList& folders);
    /// A driver's complaint, with the file and the line in place of its own numbers.
    QString located(const QString& log) const;

    std::array<QByteArray, 2> stages; ///< Vertex and fragment.
    QStringList files;
};

} // namespace corbel
