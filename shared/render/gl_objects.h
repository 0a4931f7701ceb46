#pragma once
// Owners of single OpenGL objects. The context that made one must be current when it is destroyed.

#include "core/geometry.h"

#include <QOpenGLFunctions_3_3_Core>
#include <span>
#include <unordered_map>

namespace corbel {

using Gl = QOpenGLFunctions_3_3_Core;

inline void cullBackFaces(Gl& gl, bool culled) {
    if (culled) {
        gl.glEnable(GL_CULL_FACE);
    } else {
        gl.glDisable(GL_CULL_FACE);
    }
}

/// Each sampler has one texture unit in every shader, and this name with a small first letter.
enum class Unit {
    Image,
    Light,
    Directions,
    NormalMap,
    HeightMap,
    SpecularMap,
    GlowMap,
    DetailMap,
    Table,
    LightTable,
    ShadowMaps,
    Projectors,
    Extra, ///< The mirrors' pictures, or the back of a piece of glass.
    Behind,
    BehindDepth,
    Water,
    HiddenCells,
    Extras, ///< Those of a model's vertices.
    Rooms,
    SkyImage,
    Clouds,
    Bloom,
    Shafts,
};

class GlTexture {
public:
    /// Whatever changes it binds it to `unit`.
    GlTexture(Gl& gl, Unit unit, GLenum target = GL_TEXTURE_2D);
    ~GlTexture() { gl_.glDeleteTextures(1, &id_); }
    Q_DISABLE_COPY_MOVE(GlTexture)

    void bind() const { bind(unit_); }
    void bind(Unit unit) const;
    /// Leaves it filtered linearly and clamped. With no `data`, it does nothing if the size is the same, and says so.
    bool define(GLint inside, const glm::ivec3& size, GLenum format = GL_RGBA, GLenum type = GL_UNSIGNED_BYTE,
                const void* data = nullptr);
    /// For light: four half floats to a texel.
    bool defineLinear(const glm::ivec3& size) { return define(GL_RGBA16F, size, GL_RGBA, GL_HALF_FLOAT); }
    /// Replaces a rectangle of a flat one.
    void write(const glm::ivec2& corner, const glm::ivec2& size, GLenum format, GLenum type, const void* data) const;
    void set(GLenum parameter, GLint value) const { gl_.glTexParameteri(target_, parameter, value); }
    /// To the bound framebuffer.
    void attach(GLenum attachment, int layer = 0, int level = 0) const;
    const glm::ivec3& size() const { return size_; }

private:
    Gl& gl_;
    Unit unit_;
    GLenum target_;
    GLuint id_ = 0;
    glm::ivec3 size_;
};

class GlFramebuffer {
public:
    explicit GlFramebuffer(Gl& gl) : gl_(gl) { gl.glGenFramebuffers(1, &id_); }
    ~GlFramebuffer() { gl_.glDeleteFramebuffers(1, &id_); }
    Q_DISABLE_COPY_MOVE(GlFramebuffer)

    GLuint bind() const {
        gl_.glBindFramebuffer(GL_FRAMEBUFFER, id_);
        return id_;
    }

private:
    Gl& gl_;
    GLuint id_ = 0;
};

/// Several samples to a pixel, which can be drawn into and copied from.
class GlSamples {
public:
    explicit GlSamples(Gl& gl) : gl_(gl) { gl.glGenRenderbuffers(1, &id_); }
    ~GlSamples() { gl_.glDeleteRenderbuffers(1, &id_); }
    Q_DISABLE_COPY_MOVE(GlSamples)

    /// Gives it that size, and attaches it to the bound framebuffer.
    void attach(GLenum attachment, GLenum inside, const glm::ivec2& size);

private:
    Gl& gl_;
    GLuint id_ = 0;
    glm::ivec2 size_;
};

/// A list of any length that a shader reads with `entry`.
class GlTable {
public:
    explicit GlTable(Gl& gl, Unit unit = Unit::Table) : texture_(gl, unit) {}

    /// Leaves it bound.
    void upload(std::vector<glm::vec4> entries);
    void bind() const { texture_.bind(); }

private:
    GlTexture texture_;
};

/// Vertices that are all floats, with or without indices.
class GlMesh {
public:
    /// `layout` is the number of floats in each attribute. After those come `vectorsOfACopy` attributes of four floats,
    /// which drawCopies() gives for each copy.
    GlMesh(Gl& gl, std::initializer_list<int> layout, int vectorsOfACopy = 0);
    ~GlMesh();
    Q_DISABLE_COPY_MOVE(GlMesh)

    template <typename Vertex>
    void upload(const std::vector<Vertex>& vertices, std::span<const std::uint32_t> indices = {}) {
        uploadBytes(std::as_bytes(std::span(vertices)), std::as_bytes(indices));
        count_ = static_cast<int>(indices.empty() ? vertices.size() : indices.size());
    }
    /// Replaces only those. count() stays as it is.
    void uploadIndices(std::span<const std::uint32_t> indices);

    void draw(int first, int count) const;
    /// Draws as many copies as `vectors` describes, in one call. The mesh must have indices.
    void drawCopies(int first, int count, std::span<const glm::vec4> vectors) const;
    int count() const { return count_; }

private:
    void uploadBytes(std::span<const std::byte> vertices, std::span<const std::byte> indices);

    Gl& gl_;
    GLuint array_ = 0;
    std::array<GLuint, 3> buffers_{}; ///< Vertices, indices and copies.
    int vectorsOfACopy_;
    bool indexed_ = false;
    int count_ = 0;
};

/// Uniforms are named by string literals, whose addresses it remembers.
class GlProgram {
public:
    explicit GlProgram(Gl& gl) : gl_(gl), id_(gl.glCreateProgram()) {}
    ~GlProgram() { gl_.glDeleteProgram(id_); }
    Q_DISABLE_COPY_MOVE(GlProgram)

    GLuint id() const { return id_; }
    /// Call once it is linked.
    void assignUnits() const;

    void use() const { gl_.glUseProgram(id_); }
    void set(const char* name, int value) const { gl_.glUniform1i(location(name), value); }
    void set(const char* name, double value) const { gl_.glUniform1f(location(name), static_cast<float>(value)); }
    void set(const char* name, const glm::vec3& value) const { gl_.glUniform3fv(location(name), 1, &value.x); }
    void set(const char* name, const Vec3& value) const { set(name, glm::vec3(value)); }
    void set(const char* name, const glm::vec4& value) const { gl_.glUniform4fv(location(name), 1, &value.x); }
    void set(const char* name, std::span<const glm::vec3> values) const {
        gl_.glUniform3fv(location(name), static_cast<GLsizei>(values.size()), &values[0].x);
    }
    void set(const char* name, std::span<const glm::vec4> values) const {
        gl_.glUniform4fv(location(name), static_cast<GLsizei>(values.size()),
                         reinterpret_cast<const float*>(values.data()));
    }
    void set(const char* name, const glm::mat4& value) const {
        gl_.glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x);
    }

private:
    GLint location(const char* name) const;

    Gl& gl_;
    GLuint id_;
    mutable std::unordered_map<const char*, GLint> locations_;
};

} // namespace corbel
