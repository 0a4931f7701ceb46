// Owners of single OpenGL objects. The context that made one must be current when it is destroyed.
#pragma once

#include "core/result.h"

#include <QOpenGLFunctions_3_3_Core>
#include <QOpenGLShaderProgram>
#include <glm/glm.hpp>

#include <memory>
#include <span>

namespace corbel {

using Gl = QOpenGLFunctions_3_3_Core;

class GlTexture {
public:
    /// Leaves the new texture bound.
    explicit GlTexture(Gl& gl);
    ~GlTexture() { gl_.glDeleteTextures(1, &id_); }
    Q_DISABLE_COPY_MOVE(GlTexture)

    void bind() const { gl_.glBindTexture(GL_TEXTURE_2D, id_); }

private:
    Gl& gl_;
    GLuint id_ = 0;
};

/// A list of any length that a shader reads with `entry`.
class GlTable {
public:
    explicit GlTable(Gl& gl) : gl_(gl), texture_(gl) {}

    /// Leaves it bound.
    void upload(std::vector<glm::vec4> entries);

private:
    Gl& gl_;
    GlTexture texture_;
};

/// Vertices that are all floats, with or without indices.
class GlMesh {
public:
    /// `layout` is the number of floats in each attribute.
    GlMesh(Gl& gl, std::initializer_list<int> layout);
    ~GlMesh();
    Q_DISABLE_COPY_MOVE(GlMesh)

    template <typename Vertex>
    void upload(const std::vector<Vertex>& vertices, std::span<const std::uint32_t> indices = {}) {
        uploadBytes(std::as_bytes(std::span(vertices)), std::as_bytes(indices));
    }
    void draw(int first, int count) const;

private:
    void uploadBytes(std::span<const std::byte> vertices, std::span<const std::byte> indices);

    Gl& gl_;
    GLuint array_ = 0;
    std::array<GLuint, 2> buffers_{};
    bool indexed_ = false;
};

class GlProgram {
public:
    /// Links `vertex`.vert.glsl and `fragment`.frag.glsl, each after common.glsl, from the search path `folders`.
    static Result<GlProgram> load(Gl& gl, const QStringList& folders, const QString& vertex, const QString& fragment);

    void use() const { gl_->glUseProgram(program_->programId()); }
    void set(const char* name, int value) const { gl_->glUniform1i(location(name), value); }
    void set(const char* name, float value) const { gl_->glUniform1f(location(name), value); }
    void set(const char* name, const glm::vec3& value) const { gl_->glUniform3fv(location(name), 1, &value.x); }
    void set(const char* name, std::span<const glm::vec3> values) const {
        gl_->glUniform3fv(location(name), static_cast<GLsizei>(values.size()), &values[0].x);
    }
    void set(const char* name, const glm::mat4& value) const {
        gl_->glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x);
    }

private:
    int location(const char* name) const { return program_->uniformLocation(name); }

    Gl* gl_ = nullptr;
    std::unique_ptr<QOpenGLShaderProgram> program_;
};

} // namespace corbel
