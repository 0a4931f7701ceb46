#pragma once
// Each kind of shader declares the settings that it responds to. A variant is a kind with values for just those, so
// changing any other setting leaves it as it is. In GLSL a setting is a macro, such as CUT_OUT, from 0 to 3.

#include "assets/rain.h"
#include "core/result.h"
#include "geometry/patch.h"
#include "scene/overlay.h"

#include <QStringList>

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
    Hiding, ///< Whether the editor hides cells, or all above some height.
    Coat,
    Inside, ///< Whether the backs of faces show, in the colour of the background.
    Paint,  ///< Whether a model's vertex colours and second texture coordinates are read.
};

// common.glsl has names for the same numbers.
enum class Geometry { Level, Model, Patch };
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
    int operator[](Setting setting) const { return static_cast<int>(bits_ >> shift(setting) & 3); }
    template <typename Level>
    ShaderSettings with(Setting setting, Level level) const {
        ShaderSettings changed;
        changed.bits_ = (bits_ & ~(std::uint64_t{3} << shift(setting))) | static_cast<std::uint64_t>(level)
                                                                              << shift(setting);
        return changed;
    }
    /// The two must not both have a value for one setting.
    ShaderSettings operator|(ShaderSettings other) const {
        other.bits_ |= bits_;
        return other;
    }
    auto operator<=>(const ShaderSettings&) const = default;

private:
    static int shift(Setting setting) { return 2 * static_cast<int>(setting); }

    std::uint64_t bits_ = 0;
};

enum class ShaderKind { Surface, Glass, Rain, Caster, GlassBack, Sky, Figure, GroundShadow, Decal, Overlay };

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
